package dev.ladle.engine.function;

import dev.ladle.engine.value.ValueType;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.Metaphone;
import org.apache.commons.codec.language.RefinedSoundex;
import org.apache.commons.codec.language.Soundex;

/** Codes that are equal for Strings that sound alike in English. */
public final class Phonetics {
    private static final Pattern NO_ENGLISH_LETTER = Pattern.compile("[^A-Za-z]");

    private Phonetics() {}

    public static Expression metaphone(Expression text) {
        return Boxed.ofText(ValueType.STRING, text, new Metaphone()::metaphone);
    }

    public static Expression doubleMetaphone(Expression text) {
        return Boxed.ofText(ValueType.STRING, text, new DoubleMetaphone()::doubleMetaphone);
    }

    public static Expression soundex(Expression text) {
        return Boxed.ofText(ValueType.STRING, text, value -> Soundex.US_ENGLISH.soundex(englishLetters(value)));
    }

    public static Expression refinedSoundex(Expression text) {
        return Boxed.ofText(ValueType.STRING, text, value -> RefinedSoundex.US_ENGLISH.soundex(englishLetters(value)));
    }

    /** Soundex knows A to Z alone, so accents come off. */
    private static String englishLetters(String text) {
        String decomposed = Normalizer.normalize(text.toUpperCase(Locale.ENGLISH), Normalizer.Form.NFD);
        return NO_ENGLISH_LETTER.matcher(decomposed).replaceAll("");
    }
}
