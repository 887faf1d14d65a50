package dev.ladle.server;

import dev.ladle.server.account.AccountEndpoints;
import dev.ladle.server.carte.Controlling;
import dev.ladle.server.carte.Launching;
import dev.ladle.server.carte.Registering;
import dev.ladle.server.carte.Watching;
import dev.ladle.server.carte.WholeServer;
import dev.ladle.server.pages.Pages;
import dev.ladle.server.repository.RepositoryEndpoints;
import dev.ladle.server.run.Runs;
import dev.ladle.server.schedule.Scheduling;
import dev.ladle.server.service.ServiceEndpoints;
import java.util.ArrayList;
import java.util.List;

/** Everything that a server offers. They are closed in the reverse order. */
final class Features {
    private Features() {}

    static List<Feature> of(ServerContext context) {
        List<Feature> features = new ArrayList<>();
        features.add(new Monitoring(context));
        Runs runs = new Runs(context);
        features.add(runs);
        features.add(new Registering(context, runs));
        features.add(new Launching(context, runs));
        features.add(new Controlling(runs));
        features.add(new Watching(context, runs));
        features.add(new WholeServer(context, runs));
        features.add(context.settings().sequences());
        features.add(new Scheduling(context, runs));
        features.add(new AccountEndpoints(context.accounts(), context.log()));
        features.add(new RepositoryEndpoints(context));
        features.add(new ServiceEndpoints(context));
        features.add(new Pages(context, runs));
        return features;
    }
}
