import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Calls the method among the compiled classes on each board of boards.txt, and replies on standard error.
 * The student's classes share its package, so it spells out names that one of them might also have.
 */
public class ShipsAndMarblesDriver {
    /** The parameter types that can be given a board, the statement's own first. */
    static final Class<?>[] SHIPS = {String[].class, java.util.List.class, java.util.ArrayList.class, char[][].class};
    static final Class<?>[] MARBLES = {String.class, char[].class};

    public static void main(String[] args) throws Exception {
        PrintStream replies = System.err;
        PrintStream silent = new PrintStream(new OutputStream() {
            @Override public void write(int value) {}
            @Override public void write(byte[] bytes, int offset, int length) {}
        });
        System.setOut(silent);
        System.setErr(silent);

        boolean isShips = args[0].equals("ships");
        Method method = find(args[1], isShips ? SHIPS : MARBLES);
        if (method == null) {
            replies.println("No class has a method " + args[1] + (isShips ? "(String[])" : "(String)"));
            return;
        }
        method.setAccessible(true);
        replies.println("[driver start]");
        int number = 0;
        for (String line : java.nio.file.Files.readAllLines(new File("boards.txt").toPath())) {
            String[] words = line.split(" ");
            String[] rows = words[2].split("(?<=\\G.{" + words[1] + "})");
            replies.println("[driver " + ++number + " " + reply(method, rows) + "]");
        }
    }

    static Method find(String name, Class<?>[] parameters) throws Exception {
        java.util.List<Class<?>> classes = new java.util.ArrayList<>();
        collect(new File("classes"), "", classes);
        for (Class<?> parameter : parameters) {
            for (Class<?> owner : classes) {
                for (Method method : owner.getDeclaredMethods()) {
                    boolean fits = java.util.Arrays.equals(method.getParameterTypes(), new Class<?>[] {parameter});
                    boolean isCallable = Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(owner.getModifiers());
                    if (fits && isCallable && method.getName().equals(name)) return method;
                }
            }
        }
        return null;
    }

    static void collect(File folder, String prefix, java.util.List<Class<?>> classes) throws Exception {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName().replaceFirst("\\.class$", "");
            if (file.isDirectory()) collect(file, name + ".", classes);
            else classes.add(Class.forName(name, false, ShipsAndMarblesDriver.class.getClassLoader()));
        }
    }

    /** An instance method gets a new instance for each board. */
    static String reply(Method method, String[] rows) {
        try {
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            Object result = method.invoke(instance, new Object[] {argument(method.getParameterTypes()[0], rows)});
            return "= " + (result instanceof char[] ? new String((char[]) result) : result);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            return "! " + describe(wrapper.getCause());
        } catch (Throwable error) {
            return "! " + describe(error);
        }
    }

    static Object argument(Class<?> type, String[] rows) {
        if (type == String[].class) return rows;
        if (type == String.class) return rows[0];
        if (type == char[].class) return rows[0].toCharArray();
        if (type == char[][].class) return java.util.Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new);
        return new java.util.ArrayList<>(java.util.Arrays.asList(rows));
    }

    static String describe(Throwable error) {
        String text = error.toString().replaceFirst("^java\\.\\w+\\.", "").replaceAll("\\s+", " ");
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = !frame.getClassName().matches("(java|jdk|sun)\\..*|ShipsAndMarblesDriver");
            if (isOwn) return text + " (line " + frame.getLineNumber() + ")";
        }
        return text;
    }
}
