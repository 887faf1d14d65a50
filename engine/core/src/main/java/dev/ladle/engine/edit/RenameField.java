package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Renames a field of a step's output where it gets its name, and in every setting that uses it from there on. */
public record RenameField(String step, String field, String name, Variables variables, Discoveries discoveries)
        implements Edit {
    @Override
    public String label() {
        return "Rename field";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (name.isBlank()) {
            throw new LadleException("A field needs a name.");
        }
        Fields fields = Fields.of(before, variables, discoveries);
        String old = fields.output(step).field(field).name();
        String namer = namer(fields, before.spelling(step));
        for (String carrier : carriers(before, fields, namer)) {
            if (!name.equalsIgnoreCase(old) && fields.output(carrier).indexOf(name) >= 0) {
                throw new LadleException("The rows of '" + carrier + "' already have a field '" + name + "'.");
            }
        }
        OwnFields own = new OwnFields();
        Transformation named = fields.settingsOf(namer)
                .map(settings -> References.replaceUses(
                        settings,
                        use -> (own.isMeantBy(use) || use.kind() == Kind.NEW_FIELD)
                                        && use.text().equalsIgnoreCase(old)
                                ? name
                                : use.text()))
                .map(settings -> new ChangeSettings(namer, settings).applyTo(before))
                .orElse(before);
        if (fields.in(named).output(namer).indexOf(name) < 0) {
            throw new LadleException("No setting of '" + namer + "' gives '" + old
                    + "' its name. Rename it in a Select values after that step.");
        }
        return new FollowRenames(fields, Map.of(namer, Map.of(old, name))).applyTo(named);
    }

    /** As {@link ChangeSettings}; and if the settings give fields other names, later steps and models follow. */
    public static Edit following(ChangeSettings change, Variables variables, Discoveries discoveries) {
        return new Following(change, variables, discoveries);
    }

    private String namer(Fields fields, String last) {
        Set<String> passed = new HashSet<>();
        String at = last;
        while (passed.add(at)) {
            String source = passedFrom(fields, at);
            at = source.isEmpty() ? at : source;
        }
        return at;
    }

    /** The step from which the field arrives under the name that it leaves with, or empty. */
    private String passedFrom(Fields fields, String at) {
        boolean namesIt = fields.settingsOf(at).stream()
                .flatMap(settings -> References.named(settings, Kind.NEW_FIELD).stream())
                .anyMatch(field::equalsIgnoreCase);
        List<String> sources = Stream.concat(
                        fields.namingSources(at).stream(),
                        fields.settingsOf(at).stream().flatMap(settings -> References.infoSteps(settings).stream()))
                .toList();
        return sources.stream()
                .filter(source -> !namesIt && fields.rowsOnHop(source, at).indexOf(field) >= 0)
                .findFirst()
                .orElse("");
    }

    private List<String> carriers(Transformation transformation, Fields fields, String namer) {
        return transformation.steps().stream()
                .map(StepNode::name)
                .filter(other -> other.equalsIgnoreCase(namer) || FlowOrder.leadsTo(transformation, namer, other))
                .filter(other -> fields.output(other).indexOf(field) >= 0)
                .toList();
    }

    private record Following(ChangeSettings change, Variables variables, Discoveries discoveries) implements Edit {
        @Override
        public String label() {
            return change.label();
        }

        @Override
        public Transformation applyTo(Transformation before) {
            String step = before.spelling(change.step());
            Transformation after = change.applyTo(before);
            Fields old = Fields.of(before, variables, discoveries);
            // The fields of another file are other fields, wherever they stand.
            boolean sameFiles = old.settingsOf(step)
                    .map(settings -> References.named(settings, Kind.INPUT_FILE))
                    .equals(Optional.of(References.named(change.settings(), Kind.INPUT_FILE)));
            Map<String, String> renames = sameFiles ? renames(step, old, old.in(after)) : Map.of();
            return SetModel.withoutLostFields(
                    old, renames.isEmpty() ? after : new FollowRenames(old, Map.of(step, renames)).applyTo(after));
        }

        /** Fields count as renamed if as many went as came after a field that stayed, with the same types and sources. */
        private Map<String, String> renames(String step, Fields old, Fields fresh) {
            Map<String, List<Field>> came = strangers(fresh.output(step), old.output(step));
            List<String> given = References.named(change.settings(), Kind.NEW_FIELD);
            Map<String, String> renames = new HashMap<>();
            strangers(old.output(step), fresh.output(step)).forEach((anchor, went) -> {
                List<Field> others = came.getOrDefault(anchor, List.of());
                for (int i = 0; others.size() == went.size() && i < went.size(); i++) {
                    Field one = went.get(i);
                    Field other = others.get(i);
                    int source = old.source(step, one.name());
                    if (one.type() == other.type()
                            && source == fresh.source(step, other.name())
                            && (source >= 0 || given.contains(other.name()))) {
                        renames.put(one.name(), other.name());
                    }
                }
            });
            return renames;
        }

        /** The fields that the other schema lacks, by the last field before them that it has. */
        private static Map<String, List<Field>> strangers(Schema schema, Schema other) {
            Map<String, List<Field>> runs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            String anchor = "";
            for (Field each : schema.fields()) {
                if (other.indexOf(each.name()) >= 0) {
                    anchor = each.name();
                } else {
                    runs.computeIfAbsent(anchor, _ -> new ArrayList<>()).add(each);
                }
            }
            return runs;
        }
    }
}
