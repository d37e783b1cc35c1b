package judge.server;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The socket to the launcher, as server_protocol.h describes it. The native methods are in jvm_channel.cpp. */
final class Channel {
    private Channel() {}

    /** Takes the socket over from stdout. */
    static native void open();

    /** Waits for a run, makes its streams the standard ones, and returns its arguments. Null means that none comes. */
    static String[] takeOrder() {
        int size = receive();
        if (size < 0) return null;
        List<String> words = new ArrayList<>();
        ByteArrayOutputStream word = new ByteArrayOutputStream();
        for (int i = 0; i < size; i++) {
            byte next = byteOfOrder(i);
            if (next != 0) {
                word.write(next);
            } else {
                words.add(new String(word.toByteArray(), StandardCharsets.UTF_8));
                word.reset();
            }
        }
        // The folder and the program are those that this JVM was started with.
        return words.subList(2, words.size()).toArray(new String[0]);
    }

    /** Lets go of the run's streams, as the end of a process does. */
    static native void closeStreams();

    static native void reportExit(int status);

    private static native int receive();

    private static native byte byteOfOrder(int index);
}
