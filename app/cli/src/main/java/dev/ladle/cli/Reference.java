package dev.ladle.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import dev.ladle.engine.Version;
import dev.ladle.engine.settings.HelpPage;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/** The help pages of steps and job entries as one web page, which needs no other file. */
final class Reference {

    private Reference() {}

    static String html(List<HelpPage> steps, List<HelpPage> entries) {
        Part ofSteps = new Part("Step", "step-", steps);
        Part ofEntries = new Part("Job entry", "entry-", entries);
        return """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>Ladle's steps and job entries</title>
            <style>
            :root { color-scheme: light dark; }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }
            article { border-top: 1px solid #8885; margin-top: 2em; }
            dt { font-weight: 600; margin-top: .5em; }
            small { font-size: 13px; font-weight: normal; opacity: .7; }
            a { text-decoration: none; }
            </style>
            <h1>Steps and job entries <small>Ladle %s</small></h1>
            <h2>Steps</h2>
            %s
            <h2>Job entries</h2>
            %s
            %s
            %s
            </html>
            """.formatted(
                        Version.NUMBER, ofSteps.index(), ofEntries.index(), ofSteps.articles(), ofEntries.articles());
    }

    /** The prefix keeps apart the anchors of a step and an entry with the same id. */
    private record Part(String kind, String prefix, List<HelpPage> pages) {
        Part {
            pages = pages.stream()
                    .sorted(Comparator.comparing(HelpPage::title, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        }

        String index() {
            return pages.stream().collect(groupingBy(HelpPage::folder, TreeMap::new, toList())).entrySet().stream()
                    .map(folder -> tag("dt", folder.getKey())
                            + folder.getValue().stream().map(this::link).collect(joining(" · ", "<dd>", "</dd>\n")))
                    .collect(joining("", "<dl>", "</dl>"));
        }

        String articles() {
            return pages.stream().map(this::article).collect(joining("\n"));
        }

        private String link(HelpPage page) {
            return "<a href=\"#%s\">%s</a>".formatted(escapeHtml4(prefix + page.id()), escapeHtml4(page.title()));
        }

        private String article(HelpPage page) {
            return "<article id=\"%s\"><h2>%s %s</h2>%s%s</article>"
                    .formatted(
                            escapeHtml4(prefix + page.id()),
                            escapeHtml4(page.title()),
                            tag("small", kind + " in " + page.folder() + " · " + page.id()),
                            tag("p", page.summary()),
                            page.sections().stream()
                                    .map(section -> tag("h3", section.title()) + topics(section.topics()))
                                    .collect(joining("\n")));
        }
    }

    private static String topics(List<HelpPage.Topic> topics) {
        return topics.isEmpty()
                ? ""
                : topics.stream()
                        .map(topic -> tag("dt", topic.label()) + "<dd>" + escapeHtml4(topic.text()) + " "
                                + tag("small", String.join(" ", topic.facts())) + topics(topic.parts()) + "</dd>\n")
                        .collect(joining("", "<dl>", "</dl>"));
    }

    private static String tag(String name, String text) {
        return "<" + name + ">" + escapeHtml4(text) + "</" + name + ">";
    }
}
