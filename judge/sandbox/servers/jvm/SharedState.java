package judge.server;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;

/** What the JDK keeps for a whole process. A program may change only those parts of it that are restored here. */
final class SharedState {
    /** These packages have only state that restore() puts back, or that OTHER_STATE lists. */
    private static final Set<String> HARMLESS_PACKAGES = setOf(
            "java/awt/geom java/io java/lang java/lang/annotation java/lang/invoke java/lang/runtime java/math java/nio"
                    + " java/nio/channels java/nio/charset java/nio/file java/text java/time java/time/format"
                    + " java/time/temporal java/util java/util/concurrent java/util/concurrent/atomic"
                    + " java/util/concurrent/locks java/util/function java/util/random java/util/regex"
                    + " java/util/stream");

    private static final Set<String> HARMLESS_CLASSES = setOf(
            "java/awt/Point java/awt/Polygon java/awt/Rectangle java/lang/reflect/Array java/security/SecureRandom"
                    + " java/security/AccessControlException java/security/InvalidParameterException");

    /**
     * These classes and members keep other state, or reach code that the program's classes do not name. The order of an
     * unmodifiable set or map is such state: it is drawn once for each JVM.
     */
    private static final Set<String> OTHER_STATE = setOf(
            "java/io/Console java/io/File.deleteOnExit java/io/ObjectInputFilter$Config java/io/ObjectInputStream"
                    + " java/lang/Class.forName java/lang/Class.getClassLoader java/lang/Class.newInstance"
                    + " java/lang/ClassLoader java/lang/Module java/lang/ModuleLayer java/lang/Process"
                    + " java/lang/ProcessBuilder java/lang/ProcessHandle java/lang/Runtime.addShutdownHook"
                    + " java/lang/Runtime.exec java/lang/Runtime.load java/lang/Runtime.loadLibrary"
                    + " java/lang/System.getLogger java/lang/System.inheritedChannel java/lang/System.load"
                    + " java/lang/System.loadLibrary java/lang/System.setSecurityManager"
                    + " java/lang/Thread.activeCount java/lang/Thread.enumerate java/lang/Thread.getAllStackTraces"
                    + " java/lang/Thread.getThreadGroup java/lang/Thread.ofVirtual java/lang/Thread.startVirtualThread"
                    + " java/lang/invoke/MethodHandles.lookup java/lang/invoke/MethodHandles.publicLookup"
                    + " java/nio/channels/FileLock java/nio/file/FileSystems java/util/ResourceBundle"
                    + " java/util/ServiceLoader java/util/concurrent/Executors.newVirtualThreadPerTaskExecutor"
                    + " java/util/Map.copyOf java/util/Map.of java/util/Map.ofEntries java/util/Set.copyOf"
                    + " java/util/Set.of java/util/stream/Collectors.toUnmodifiableMap"
                    + " java/util/stream/Collectors.toUnmodifiableSet");

    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();
    private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
    private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
    private final List<SavedField> ofDescriptors = new ArrayList<>();

    /** A standard descriptor notes which streams were made on it, and that one of them was closed. */
    SharedState() throws IllegalAccessException {
        for (Field field : FileDescriptor.class.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            for (FileDescriptor owner : Arrays.asList(FileDescriptor.in, FileDescriptor.out, FileDescriptor.err))
                ofDescriptors.add(new SavedField(field, owner));
        }
    }

    /** Whether a program may use a class of the JDK, such as "java/lang/System", or its "java/lang/System.out". */
    static boolean allows(String name) {
        String owner = name.split("\\.")[0];
        String itsPackage = owner.substring(0, Math.max(0, owner.lastIndexOf('/')));
        boolean isListed = HARMLESS_PACKAGES.contains(itsPackage) || HARMLESS_CLASSES.contains(owner);
        return isListed && !OTHER_STATE.contains(name);
    }

    void restore() throws IllegalAccessException {
        for (SavedField saved : ofDescriptors) saved.restore();
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(printingTo(FileDescriptor.out));
        System.setErr(printingTo(FileDescriptor.err));
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
        Locale.setDefault(Locale.Category.FORMAT, formatLocale);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    private static PrintStream printingTo(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), true);
    }

    private static Set<String> setOf(String words) {
        return new HashSet<>(Arrays.asList(words.split(" ")));
    }

    private static final class SavedField {
        private final Field field;
        private final Object owner;
        private final Object value;

        SavedField(Field field, Object owner) throws IllegalAccessException {
            this.field = field;
            this.owner = owner;
            value = field.get(owner);
        }

        void restore() throws IllegalAccessException {
            field.set(owner, value);
        }
    }
}
