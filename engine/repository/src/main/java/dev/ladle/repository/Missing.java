package dev.ladle.repository;

import dev.ladle.engine.LadleException;

/** A repository has nothing at a path. */
public final class Missing extends LadleException {
    private static final long serialVersionUID = 1;

    public Missing(Repository repository, String what) {
        this("There is no " + what + " in the repository " + repository.name() + ".");
    }

    public Missing(String message) {
        super(message);
    }
}
