package judge.server;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;

/** The classes of the program that is served. It is refused if any of them could leave state behind in the JDK. */
final class Program {
    private final URLClassLoader classPath;
    private final String mainClass;
    /** These are all of the program's classes that its code can reach, by their names. */
    private final Map<String, byte[]> classes = new HashMap<>();

    private boolean mayCatchErrors;

    /** `words` are `-cp PATH CLASS` or `-jar FILE`. */
    Program(List<String> words) throws IOException {
        List<URL> places = new ArrayList<>();
        for (String place : words.get(1).split(":")) places.add(new File(place).toURI().toURL());
        classPath = new URLClassLoader(places.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent());
        mainClass = words.get(0).equals("-jar") ? mainClassOf(words.get(1)) : words.get(2);
        Deque<String> names = new ArrayDeque<>();
        for (names.add(mainClass.replace('.', '/')); !names.isEmpty(); ) names.addAll(admit(names.pop()));
    }

    /** Returns main() of a new copy of the classes, whose static fields are as yet untouched. */
    Method freshMain() throws ReflectiveOperationException {
        Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        return main;
    }

    /** Whether any of its code could run while an Error passes through, or after that. */
    boolean mayCatchErrors() {
        return mayCatchErrors;
    }

    private static String mainClassOf(String archive) throws IOException {
        try (JarFile file = new JarFile(archive)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    /** Kotlin's library takes long to load. Only its input and output keep anything, and so belong to each run. */
    private static boolean isKeptLoaded(String name) {
        return name.startsWith("kotlin/") && !name.startsWith("kotlin/io/");
    }

    /** Takes in a class or member that the program names, and returns what that names in turn. */
    private List<String> admit(String name) throws IOException {
        String owner = name.split("\\.")[0];
        // The stack map of a `finally` block names Throwable too.
        mayCatchErrors |= owner.matches("java/lang/(Throwable|Error)|java/util/concurrent/.*(Future|Task).*");
        if (owner.startsWith("[") || isKeptLoaded(owner) || classes.containsKey(owner)) return new ArrayList<>();
        URL own = classPath.findResource(owner + ".class");
        if (own == null) {
            if (!SharedState.allows(name)) throw new IOException("the program uses " + name);
            return new ArrayList<>();
        }
        ClassFile file = new ClassFile(read(own));
        // A finalizer would run during a later run.
        if (file.hasText("finalize")) throw new IOException(owner + " has a finalizer");
        classes.put(owner, file.redirecting("java/lang/System.exit", Runs.class.getName().replace('.', '/')));
        List<String> named = file.names();
        // Kotlin's library leaves no state in the JDK, so the names that it uses there need no check.
        if (owner.startsWith("kotlin/")) named.removeIf(other -> !other.startsWith("kotlin/"));
        return named;
    }

    private static byte[] read(URL place) throws IOException {
        try (InputStream in = place.openStream()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] part = new byte[8192];
            for (int size = in.read(part); size >= 0; size = in.read(part)) bytes.write(part, 0, size);
            return bytes.toByteArray();
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(classPath);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.equals(Runs.class.getName())) return Runs.class;
            byte[] bytes = classes.get(name.replace('.', '/'));
            if (bytes == null) return super.loadClass(name, resolve);
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }
}
