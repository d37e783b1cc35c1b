package judge.server;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Starts the program's main thread, and tells when and how a run ends, by the rules by which a JVM ends. */
public final class Runs {
    /** The launcher allows a program twice this many threads, and counts the known ones among them. */
    private static final int MOST_KNOWN_THREADS = 256;

    private static Runs current;

    private final Program program;
    private final Thread server = Thread.currentThread();
    /** These are the JVM's own threads, and those that an exit has left waiting for ever. */
    private final Set<Thread> known = ConcurrentHashMap.newKeySet();

    private int status;
    private boolean hasExited;

    Runs(Program program) {
        this.program = program;
        known.addAll(newThreads());
        current = this;
    }

    /**
     * The program's classes call this in place of System.exit(). No more of the program may run after that, not even a
     * `finally` block. So the thread ends by an Error only if nothing can notice. Otherwise it waits for ever, and
     * keeps the run's memory until the JVM is replaced.
     */
    public static void exit(int status) {
        current.noteExit(status);
        if (!current.program.mayCatchErrors() && current.isOnlyThread()) {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {});
            throw new Error();
        }
        for (;;) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    /** Returns the exit status, once the program has called exit() or has only daemon threads left. */
    int run(String[] arguments) throws ReflectiveOperationException {
        synchronized (this) {
            status = 0;
            hasExited = false;
        }
        Method main = program.freshMain();
        Thread first = new Thread(() -> call(main, arguments), "main");
        first.setContextClassLoader(main.getDeclaringClass().getClassLoader());
        first.start();
        try {
            for (Thread awaited = first; awaited != null; awaited = firstToAwait()) awaited.join();
        } catch (InterruptedException byExit) {
            // The status is known.
        }
        synchronized (this) {
            return status;
        }
    }

    /** Whether no thread of the last run can do anything any more. */
    boolean haveLeftNoThreads() {
        // After an exit, the main thread is often just about to end, or to wait for the thread that it has started.
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(5);
        List<Thread> left = newThreads();
        for (; !left.stream().allMatch(this::waitsForEver); left = newThreads()) {
            if (System.nanoTime() > deadline) return false;
            Thread.yield();
        }
        known.addAll(left);
        Thread.interrupted();
        return known.size() <= MOST_KNOWN_THREADS;
    }

    private boolean isOnlyThread() {
        return newThreads().size() == 1;
    }

    private boolean waitsForEver(Thread thread) {
        synchronized (this) {
            return hasExited && thread.getState() == Thread.State.WAITING;
        }
    }

    private synchronized void noteExit(int code) {
        if (hasExited) return;
        Channel.closeStreams();
        status = code;
        hasExited = true;
        server.interrupt();
    }

    private void call(Method main, String[] arguments) {
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException wrapped) {
            fail(wrapped.getCause(), main);
        } catch (IllegalAccessException | Error inInitializer) {
            fail(inInitializer, main);
        }
    }

    private void fail(Throwable fault, Method main) {
        synchronized (this) {
            if (!hasExited) status = 1;
        }
        StackTraceElement[] frames = fault.getStackTrace();
        if (frames.length > 0 && frames[frames.length - 1].getClassName().equals(Thread.class.getName())) {
            int own = frames.length;
            while (own > 0 && !frames[own - 1].getClassName().equals(main.getDeclaringClass().getName())) own--;
            fault.setStackTrace(Arrays.copyOf(frames, own));
        }
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }

    private Thread firstToAwait() {
        for (Thread thread : newThreads()) {
            if (!thread.isDaemon()) return thread;
        }
        return null;
    }

    private List<Thread> newThreads() {
        // A program with more threads than this is ended by the launcher.
        Thread[] all = new Thread[4 * MOST_KNOWN_THREADS];
        int count = server.getThreadGroup().getParent().enumerate(all);
        List<Thread> found = new ArrayList<>(Arrays.asList(all).subList(0, count));
        found.removeIf(known::contains);
        return found;
    }
}
