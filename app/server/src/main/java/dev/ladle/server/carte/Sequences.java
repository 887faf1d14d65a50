package dev.ladle.server.carte;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.Feature;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Carte's slave sequences, which hand out blocks of ids. Their names match ignoring case.
 *
 * @param automatic a table whose every row is a sequence
 * @param creates whether an unknown name gets a row there
 */
public record Sequences(Map<String, SequenceTable> named, Optional<SequenceTable> automatic, boolean creates)
        implements Feature {
    public static final Sequences NONE = new Sequences(Map.of(), Optional.empty(), false);

    private static final long USUAL_INCREMENT = 10_000;

    /** From a {@code slave_config}. It connects to nothing. */
    public static Sequences read(Element config) {
        Map<String, SequenceTable> named = new HashMap<>();
        for (Element sequence : config.all("sequences/sequence")) {
            named.putIfAbsent(sequence.text("name"), tableOf(sequence, config));
        }
        return new Sequences(
                named,
                config.find("autosequence")
                        .filter(tag -> !tag.children().isEmpty())
                        .map(tag -> tableOf(tag, config)),
                config.flag("autosequence/autocreate", false));
    }

    @Override
    public List<Endpoint> endpoints() {
        return List.of(new Endpoint("nextSequence", Access.UPLOAD, Effect.CHANGES, this::next));
    }

    private static SequenceTable tableOf(Element sequence, Element config) {
        String name = sequence.text("connection");
        Element connection = config.all("connection").stream()
                .filter(SharedFile.isNamed(name))
                .findFirst()
                .orElseThrow(() -> new LadleException("A <" + sequence.name() + "> names the connection '" + name
                        + "', which the file does not have."));
        Variables variables = Homes.variables();
        return new SequenceTable(
                ConnectionXml.read(connection),
                variables.expand(sequence.text("schema")),
                variables.expand(sequence.text("table")),
                sequence.text("sequence_field"),
                sequence.text("value_field"),
                variables.wholeNumber("start of a sequence", sequence.text("start"), 0));
    }

    /** As in Carte, a failure has the status 404 too. */
    private void next(Exchange exchange) throws IOException {
        String name = exchange.required("name");
        String asked = exchange.parameter("increment").orElse("");
        if (!asked.matches("(?:[1-9]\\d{0,17})?")) {
            throw new Refused(400, "The parameter 'increment' is a whole number above 0, of up to 18 digits.");
        }
        long increment = asked.isEmpty() ? USUAL_INCREMENT : Long.parseLong(asked);
        try {
            long first =
                    draw(name, increment).orElseThrow(() -> new LadleException("This server has none of that name."));
            exchange.reply(
                    200,
                    new Tags()
                            .number("value", first)
                            .number("increment", increment)
                            .in("seq"));
        } catch (LadleException e) {
            String error = "The sequence " + RowErrors.quote(name) + " gives no values. " + LadleException.describe(e);
            exchange.reply(404, new Tags().text("error", error).in("seq"));
        }
    }

    /** One at a time, since not every database can lock a table. */
    private synchronized Optional<Long> draw(String name, long count) {
        for (Map.Entry<String, SequenceTable> sequence : named.entrySet()) {
            if (sequence.getKey().equalsIgnoreCase(name)) {
                return sequence.getValue().draw(sequence.getKey(), count, true);
            }
        }
        return automatic.flatMap(table -> table.draw(name, count, creates));
    }
}
