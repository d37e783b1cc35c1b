package judge.server;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The constant pool of a class file, as section 4.4 of the JVM's specification lays it out. */
final class ClassFile {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    /** The size of each kind of entry after its tag. The size of text is in the entry itself. */
    private static final int[] SIZES = {-1, 2, -1, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, -1, -1, 3, 2, 4, 4, 2, 2};

    private static final int PLACE_OF_COUNT = 8;

    private final byte[] bytes;
    /** These tell where each entry starts. An index that is not in use has 0. */
    private final int[] starts;

    private final int end;

    ClassFile(byte[] bytes) {
        this.bytes = bytes;
        starts = new int[number(PLACE_OF_COUNT)];
        int at = PLACE_OF_COUNT + 2;
        for (int index = 1; index < starts.length; index++) {
            starts[index] = at;
            int tag = bytes[at];
            at += 1 + SIZES[tag] + (tag == UTF8 ? number(at + 1) : 0);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        end = at;
    }

    /** Returns the classes that it names, as "java/lang/System", and their members, as "java/lang/System.out". */
    List<String> names() {
        List<String> names = new ArrayList<>();
        for (int at : starts) {
            if (bytes[at] == CLASS) names.add(text(number(at + 1)));
            if (isMember(at)) names.add(member(at));
        }
        return names;
    }

    boolean hasText(String wanted) {
        for (int index = 1; index < starts.length; index++) {
            if (bytes[starts[index]] == UTF8 && text(index).equals(wanted)) return true;
        }
        return false;
    }

    /** Returns the file with each use of `member` turned into one of the member of that name in the class `owner`. */
    byte[] redirecting(String member, String owner) throws IOException {
        ByteBuffer changed = ByteBuffer.wrap(bytes.clone());
        for (int at : starts) {
            if (isMember(at) && member(at).equals(member)) changed.putShort(at + 1, (short) (starts.length + 1));
        }
        changed.putShort(PLACE_OF_COUNT, (short) (starts.length + 2));
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(whole);
        out.write(changed.array(), 0, end);
        out.writeByte(UTF8);
        out.writeUTF(owner);
        out.writeByte(CLASS);
        out.writeShort(starts.length);
        out.write(bytes, end, bytes.length - end);
        return whole.toByteArray();
    }

    private boolean isMember(int at) {
        return bytes[at] >= FIELD && bytes[at] <= INTERFACE_METHOD;
    }

    private String member(int at) {
        return text(number(starts[number(at + 1)] + 1)) + '.' + text(number(starts[number(at + 3)] + 1));
    }

    private String text(int index) {
        return new String(bytes, starts[index] + 3, number(starts[index] + 1), StandardCharsets.UTF_8);
    }

    private int number(int at) {
        return ByteBuffer.wrap(bytes).getChar(at);
    }
}
