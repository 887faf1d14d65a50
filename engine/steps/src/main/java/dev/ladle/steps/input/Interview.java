package dev.ladle.steps.input;

import dev.ladle.engine.step.Proposer.Proposal;
import dev.ladle.engine.step.Proposer.Question;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Notes each question of a proposal as it is answered. */
final class Interview {
    private static final String AS_TEXT = "Keep as text";

    private final Map<String, String> answers;
    private final List<Question> asked = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    Interview(Map<String, String> answers) {
        this.answers = answers;
    }

    String ask(String topic, List<String> options, String proposed) {
        asked.add(Question.of(topic, options, proposed, answers));
        return asked.getLast().answer();
    }

    void remark(String text) {
        remarks.add(text);
    }

    /** Asks if the values can be read in several ways. */
    Field field(String name, FieldGuesser guesser) {
        List<Field> rivals = guesser.rivals(name);
        if (rivals.isEmpty()) {
            guesser.doubt(name).ifPresent(this::remark);
            return guesser.field(name);
        }
        List<String> options = Stream.concat(rivals.stream().map(Interview::describe), Stream.of(AS_TEXT))
                .toList();
        int chosen = options.indexOf(ask(name + " (" + guesser.example() + ")", options, ""));
        return chosen >= 0 && chosen < rivals.size() ? rivals.get(chosen) : Field.of(name, ValueType.STRING);
    }

    Proposal proposal(StepSettings settings, String objection) {
        return new Proposal(settings, List.copyOf(asked), objection, List.copyOf(remarks));
    }

    private static String describe(Field field) {
        if (field.type().isNumeric()) {
            return field.format().decimal().equals(".") ? "Decimal point: 1,234.5" : "Decimal comma: 1.234,5";
        }
        return field.format().mask().startsWith("d") ? "Day first" : "Month first";
    }
}
