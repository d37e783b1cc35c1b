package judge.server;

import java.util.Arrays;

/**
 * Runs one Java or Kotlin program many times in one JVM, each time with classes that are loaded anew.
 *
 * <p>Its arguments are the native library, and then what names the program to `java`: `-cp PATH CLASS` or `-jar FILE`.
 * Whenever a run leaves something that the next one could notice, the JVM ends with the run's status, just as an
 * ordinary one does, and the launcher starts another.
 */
public final class Server {
    private Server() {}

    public static void main(String[] words) throws Exception {
        System.load(words[0]);
        Program program = new Program(Arrays.asList(words).subList(1, words.length));
        SharedState atStart = new SharedState();
        Channel.open();
        Runs runs = new Runs(program);
        for (String[] arguments = Channel.takeOrder(); arguments != null; arguments = Channel.takeOrder()) {
            atStart.restore();
            int status = runs.run(arguments);
            Channel.closeStreams();
            if (!runs.haveLeftNoThreads() || !hasRoom()) Runtime.getRuntime().halt(status);
            Channel.reportExit(status);
        }
    }

    /** Garbage of earlier runs would otherwise count as the next one's memory. */
    private static boolean hasRoom() {
        if (isHeapCrowded()) System.gc();
        return !isHeapCrowded();
    }

    private static boolean isHeapCrowded() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > Math.min(runtime.maxMemory() / 4, 96 << 20);
    }
}
