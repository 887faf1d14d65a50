package dev.ladle.steps.utility;

import dev.ladle.engine.value.Choice;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The issuers of payment cards, in the order in which a number is tried against them. The words are Kettle's. */
public enum CardBrand implements Choice {
    SWITCH("Switch", "Switch", "number for SWITCH", "4903 4905 4911 4936 6333 6759", 16, 18, 19),
    LASER("Laser", "Laser", "LASER", "6304 6706 6771 6709", 16, 17, 18, 19),
    VISA("Visa", "Visa", "number for Visa.", "4", 13, 16),
    MASTERCARD("MasterCard", "Mastercard", "number for Mastercard.", "51 52 53 54 55", 16),
    AMERICAN_EXPRESS("American Express", "American Express", "number for American Express.", "34 37", 15),
    EN_ROUTE("En Route", "En Route", "number for En Route.", "2014 2149", 15),
    DINERS(
            "Diners",
            "Diner's CLub/Carte Blanche",
            "number for Diner's CLub/Carte Blanche.",
            "36 38 300 301 302 303 304 305",
            14),
    DISCOVER("Discover", "Discover", "number for Discover", "6011", 16),
    JCB_LONG("JCB2", "JCB1", "number for JCB1", "3", 16),
    JCB_SHORT("JCB1", "JCB2", "number for JCB2", "2131 1800", 15),
    BANKCARD("BankCard", "BankCard", "number for BankCard", "5610", 16),
    MAESTRO("Maestro", "Maestro", "number for MAESTRO", "5018 5020 5038 6761 6763", 12, 13, 14, 15, 16, 17, 18, 19),
    SOLO("Solo", "Solo", "number for SOLO", "6334 6767", 16, 18, 19),
    AIRPLUS("Airplus", "Airplus", "AIRPLUS", "192 122", 12, 13, 14, 15, 16, 17, 18, 19),
    VOYAGER("Voyager", "Voyager", "VOYAGER", "8699", 15);

    private final String code;
    private final String reported;
    private final String refusal;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> prefixes;

    /** Bit n is set if a number may have n digits. */
    private final int lengths;

    /** The generator's {@code code} and the validator's {@code reported} name differ in Kettle. */
    CardBrand(String code, String reported, String refusal, String prefixes, int... lengths) {
        this.code = code;
        this.reported = reported;
        this.refusal = "Not a valid " + refusal;
        this.prefixes = List.of(prefixes.split(" ", -1));
        this.lengths = IntStream.of(lengths).map(length -> 1 << length).sum();
    }

    /** The first brand whose numbers start like this one, if its numbers are also that long. */
    public static Optional<CardBrand> of(String digits) {
        for (CardBrand brand : values()) {
            for (String prefix : brand.prefixes) {
                if (digits.startsWith(prefix)) {
                    return brand.allows(digits.length()) ? Optional.of(brand) : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    public List<String> prefixes() {
        return prefixes;
    }

    public boolean allows(long length) {
        return length >= 0 && length < Integer.SIZE && (lengths & (1L << length)) != 0;
    }

    @Override
    public String code() {
        return code;
    }

    String reported() {
        return reported;
    }

    String refusal() {
        return refusal;
    }
}
