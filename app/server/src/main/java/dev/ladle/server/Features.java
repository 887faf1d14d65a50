package dev.ladle.server;

import java.util.ArrayList;
import java.util.List;

/** Everything that a server offers. They are closed in the reverse order. */
final class Features {
    private Features() {}

    static List<Feature> of(ServerContext context) {
        List<Feature> features = new ArrayList<>();
        features.add(new Monitoring(context));
        return features;
    }
}
