package dev.ladle.jobs.mail;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import jakarta.mail.Flags;
import jakarta.mail.Flags.Flag;
import jakarta.mail.Message.RecipientType;
import jakarta.mail.search.AndTerm;
import jakarta.mail.search.BodyTerm;
import jakarta.mail.search.ComparisonTerm;
import jakarta.mail.search.FlagTerm;
import jakarta.mail.search.FromStringTerm;
import jakarta.mail.search.NotTerm;
import jakarta.mail.search.ReceivedDateTerm;
import jakarta.mail.search.RecipientStringTerm;
import jakarta.mail.search.SearchTerm;
import jakarta.mail.search.SubjectTerm;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.function.Function;

/** Turns a {@link MailFilter} into a search of the mail library. */
final class MailSearch {
    private final List<SearchTerm> terms = new ArrayList<>();
    private final Environment environment;

    MailSearch(MailFilter filter, MailFilter.State state, Environment environment) {
        this.environment = environment;
        terms.add(flag(Flag.DELETED, false));
        text(filter.sender(), filter.notSender(), FromStringTerm::new);
        text(filter.recipient(), filter.notRecipient(), text -> new RecipientStringTerm(RecipientType.TO, text));
        text(filter.subject(), filter.notSubject(), SubjectTerm::new);
        text(filter.body(), filter.notBody(), BodyTerm::new);
        switch (filter.period()) {
            case IGNORE -> {}
            case EQUAL -> add(received(ComparisonTerm.EQ, filter.date()), filter.notPeriod());
            case SMALLER -> add(received(ComparisonTerm.LT, filter.date()), filter.notPeriod());
            case GREATER -> add(received(ComparisonTerm.GT, filter.date()), filter.notPeriod());
            case BETWEEN ->
                add(
                        new AndTerm(
                                received(ComparisonTerm.GT, filter.date()),
                                received(ComparisonTerm.LT, filter.lastDate())),
                        filter.notPeriod());
        }
        switch (state) {
            case ALL -> {}
            case NEW, OLD -> terms.add(flag(Flag.RECENT, state == MailFilter.State.NEW));
            case READ, UNREAD -> terms.add(flag(Flag.SEEN, state == MailFilter.State.READ));
            case FLAGGED, NOT_FLAGGED -> terms.add(flag(Flag.FLAGGED, state == MailFilter.State.FLAGGED));
            case DRAFT, NOT_DRAFT -> terms.add(flag(Flag.DRAFT, state == MailFilter.State.DRAFT));
            case ANSWERED, NOT_ANSWERED -> terms.add(flag(Flag.ANSWERED, state == MailFilter.State.ANSWERED));
        }
    }

    SearchTerm term() {
        return terms.size() == 1 ? terms.getFirst() : new AndTerm(terms.toArray(SearchTerm[]::new));
    }

    private void text(String setting, boolean negated, Function<String, SearchTerm> term) {
        String text = environment.expand(setting);
        if (!text.isEmpty()) {
            add(term.apply(text), negated);
        }
    }

    private void add(SearchTerm term, boolean negated) {
        terms.add(negated ? new NotTerm(term) : term);
    }

    private SearchTerm received(int comparison, String setting) {
        String text = environment.expand(setting).strip();
        try {
            LocalDateTime time = LocalDateTime.parse(text.replace(' ', 'T'));
            return new ReceivedDateTerm(
                    comparison, Date.from(time.atZone(ZoneId.systemDefault()).toInstant()));
        } catch (DateTimeParseException e) {
            throw new LadleException("The date '" + text + "' is not written as 2030-12-31 00:00:00", e);
        }
    }

    private static SearchTerm flag(Flag flag, boolean set) {
        return new FlagTerm(new Flags(flag), set);
    }
}
