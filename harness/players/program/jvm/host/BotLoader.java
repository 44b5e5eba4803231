package swbench;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** One copy of the bot's classes. */
final class BotLoader extends URLClassLoader {
    private final Plan plan;
    private final List<Field> statics = new ArrayList<>();
    private final List<Method> initializers = new ArrayList<>();

    BotLoader(Plan plan) throws ClassNotFoundException {
        super(plan.classPath.toArray(new URL[0]), BotLoader.class.getClassLoader());
        this.plan = plan;
        for (String name : plan.classesToReset) {
            Class<?> type = loadClass(name);
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
                field.setAccessible(true);
                statics.add(field);
            }
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("swbench$initialize")) continue;
                method.setAccessible(true);
                initializers.add(method);
            }
        }
    }

    void runMain(String[] args) throws ReflectiveOperationException {
        for (Method initializer : initializers) initializer.invoke(null);
        Method main = loadClass(plan.mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) args);
    }

    void clearStatics() throws IllegalAccessException {
        // An element of a new array is its type's zero.
        for (Field field : statics) field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = plan.classes.get(name);
        if (bytes == null) return super.loadClass(name, resolve);
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
