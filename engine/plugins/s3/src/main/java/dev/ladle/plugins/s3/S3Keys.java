package dev.ladle.plugins.s3;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.file.ClientFileNames;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The keys of a step, and the surroundings in which an ordinary step finds its files with them. */
record S3Keys(String accessKey, String secretKey) {
    static final String HELP = "If empty, the keys come from the variables or from AWS's own files and environment.";

    /** The same environment, but one that locates in S3 the URL that {@code urlOf} makes of each name. */
    <E extends Environment> E unlocking(Class<E> type, E environment, UnaryOperator<String> urlOf) {
        InvocationHandler handler = (_, method, arguments) -> {
            if (method.getName().equals("locate")) {
                String name = (String) arguments[0];
                ClientFileNames.requireSafe(name, environment.variables());
                return Location.of(
                        withKeys(urlOf.apply(name), environment.variables()), Path.of(""), environment.variables());
            }
            try {
                return method.invoke(environment, arguments);
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
            }
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private String withKeys(String url, Variables variables) {
        if (!url.matches("(?is)s3[an]?://.*")) {
            throw new LadleException("The file is not in S3. Its address has the form s3://bucket/key.");
        }
        String keys = encoded(accessKey, variables) + ":" + encoded(secretKey, variables);
        return keys.equals(":") ? url : url.replaceFirst("://([^/]*@)?", "://" + keys + "@");
    }

    private static String encoded(String key, Variables variables) {
        return URLEncoder.encode(Passwords.resolve(key, variables), UTF_8).replace("+", "%20");
    }
}
