package dev.ladle.engine.step;

import dev.ladle.engine.plugin.Plugins;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Proposes an input step for a file that is dropped on the canvas. A {@link StepLibrary} hands these out. */
public interface Proposer {
    /** The endings of the names of the files that it takes, in lower case and without the dot. */
    List<String> extensions();

    /**
     * Looks at the start of a file. It changes nothing, and is called again whenever the user gives another answer.
     *
     * @param file as the step's setting is to name it, perhaps with variables
     * @param answers the options that the user has chosen, by the topics of their questions
     */
    Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException;

    /** The first installed one that takes a file of this name. */
    static Optional<Proposer> forFile(String name) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return Plugins.installed()
                .services(StepLibrary.class)
                .flatMap(library -> library.proposers().stream())
                .filter(proposer -> proposer.extensions().contains(extension))
                .findFirst();
    }

    /**
     * A step's settings, and the choices that led to them.
     *
     * @param objection why the file cannot be read with these answers, or empty
     * @param remarks what the user should know before taking it
     */
    record Proposal(StepSettings settings, List<Question> questions, String objection, List<String> remarks) {
        public Proposal(StepSettings settings, List<Question> questions, String objection) {
            this(settings, questions, objection, List.of());
        }

        public Proposal(StepSettings settings, List<Question> questions) {
            this(settings, questions, "");
        }

        /** Why it cannot be taken yet. */
        public Optional<String> obstacle() {
            return Optional.of(objection)
                    .filter(text -> !text.isEmpty())
                    .or(() -> questions.stream()
                            .filter(Question::isOpen)
                            .map(open -> open.topic() + " can be read in more than one way. Choose one.")
                            .findFirst());
        }
    }

    /**
     * Something that the user may decide, such as a separator or a sheet.
     *
     * @param answer one of the options; empty if the file does not tell, so that the user has to
     */
    record Question(String topic, List<String> options, String answer) {
        /** With the user's answer if it is one of the options, and else with the proposed one. */
        public static Question of(String topic, List<String> options, String proposed, Map<String, String> answers) {
            String given = answers.getOrDefault(topic, proposed);
            return new Question(topic, options, options.contains(given) ? given : proposed);
        }

        public boolean isOpen() {
            return answer.isEmpty();
        }
    }
}
