package dev.ladle.engine.value;

import java.io.Serializable;

/**
 * How a field's values turn into text and back. It travels downstream with the field. An empty text means "not set":
 * the run's locale, zone or encoding applies.
 */
public record Format(
        String mask,
        String decimal,
        String grouping,
        String currency,
        Trim trim,
        String encoding,
        String locale,
        String zone,
        boolean lenientDates,
        boolean lenientNumbers)
        implements Serializable {

    public static final Format NONE = new Format("", "", "", "", Trim.NONE, "", "", "", false, false);

    public Format withMask(String mask) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }

    public Format withSymbols(String decimal, String grouping, String currency) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }

    public Format withTrim(Trim trim) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }

    public Format withEncoding(String encoding) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }

    public Format withLocale(String locale) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }

    public Format withZone(String zone) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }

    public Format withLeniency(boolean lenientDates, boolean lenientNumbers) {
        return new Format(
                mask, decimal, grouping, currency, trim, encoding, locale, zone, lenientDates, lenientNumbers);
    }
}
