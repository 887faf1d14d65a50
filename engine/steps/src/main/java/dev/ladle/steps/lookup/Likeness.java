package dev.ladle.steps.lookup;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Phonetics;
import dev.ladle.engine.function.Similarity;
import dev.ladle.engine.function.TextFunctions;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.ValueType;
import java.util.function.ToDoubleBiFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The ways in which Fuzzy match compares two texts: by a distance, by a similarity or by their sound. */
public enum Likeness implements AnnotatedChoice {
    @Option(code = "levenshtein", label = "Levenshtein distance")
    LEVENSHTEIN,
    @Option(code = "dameraulevenshtein", label = "Damerau-Levenshtein distance")
    DAMERAU_LEVENSHTEIN,
    @Option(code = "needlemanwunsch", label = "Needleman-Wunsch distance")
    NEEDLEMAN_WUNSCH,
    @Option(code = "jaro", label = "Jaro similarity")
    JARO,
    @Option(code = "jarowinkler", label = "Jaro-Winkler similarity")
    JARO_WINKLER,
    @Option(code = "pairsimilarity", label = "Similarity of letter pairs")
    PAIR_SIMILARITY,
    @Option(code = "metaphone", label = "Metaphone")
    METAPHONE,
    @Option(code = "doublemataphone", label = "Double Metaphone")
    DOUBLE_METAPHONE,
    @Option(code = "soundex", label = "Soundex")
    SOUNDEX,
    @Option(code = "refinedsoundex", label = "Refined Soundex")
    REFINED_SOUNDEX;

    ValueType measure() {
        return switch (this) {
            case LEVENSHTEIN, DAMERAU_LEVENSHTEIN, NEEDLEMAN_WUNSCH -> ValueType.INTEGER;
            case JARO, JARO_WINKLER, PAIR_SIMILARITY -> ValueType.NUMBER;
            case METAPHONE, DOUBLE_METAPHONE, SOUNDEX, REFINED_SOUNDEX -> ValueType.STRING;
        };
    }

    boolean isDistance() {
        return measure() == ValueType.INTEGER;
    }

    boolean isBySound() {
        return measure() == ValueType.STRING;
    }

    /** What is compared in place of a text. */
    Expression comparedForm(Expression text, boolean caseSensitive, TextFunctions texts) {
        return switch (this) {
            case LEVENSHTEIN, DAMERAU_LEVENSHTEIN -> caseSensitive ? text : texts.lower(text);
            case NEEDLEMAN_WUNSCH, JARO, JARO_WINKLER -> texts.lower(text);
            case PAIR_SIMILARITY -> text;
            case METAPHONE -> Phonetics.metaphone(text);
            case DOUBLE_METAPHONE -> Phonetics.doubleMetaphone(text);
            case SOUNDEX -> Phonetics.soundex(text);
            case REFINED_SOUNDEX -> Phonetics.refinedSoundex(text);
        };
    }

    /** Scores two compared forms. A distance beyond the maximum is not worked out, and comes as a negative number. */
    ToDoubleBiFunction<String, String> scorer(int mostEdits) {
        return switch (this) {
            case LEVENSHTEIN, NEEDLEMAN_WUNSCH -> new LevenshteinDistance(mostEdits)::apply;
            case DAMERAU_LEVENSHTEIN -> new DamerauLevenshteinDistance(mostEdits)::apply;
            case JARO -> JaroScore::of;
            case JARO_WINKLER -> JaroScore::withCommonStart;
            case PAIR_SIMILARITY -> Similarity::letterPairs;
            case METAPHONE, DOUBLE_METAPHONE, SOUNDEX, REFINED_SOUNDEX -> (a, b) -> a.equals(b) ? 1 : 0;
        };
    }
}
