package dev.ladle.engine.xml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * An element's source, cut at its children.
 *
 * @param gaps the raw text before each child and after the last: values, white space, comments
 * @param endTag empty for {@code <tag/>}
 */
record Markup(String startTag, List<String> gaps, List<Element> children, String endTag) {

    static Markup empty(String name) {
        return new Markup("<" + name + "/>", List.of(""), List.of(), "");
    }

    void appendTo(StringBuilder source) {
        source.append(startTag);
        for (int i = 0; i < children.size(); i++) {
            source.append(gaps.get(i));
            children.get(i).markup().appendTo(source);
        }
        source.append(gaps.getLast()).append(endTag);
    }

    Markup holding(String name, String content) {
        if (content.isEmpty()) {
            String selfClosed = endTag.isEmpty() ? startTag : startTag.substring(0, startTag.length() - 1) + "/>";
            return new Markup(selfClosed, List.of(""), List.of(), "");
        }
        return opened(name, List.of(content), List.of());
    }

    Markup withChildren(List<Element> replacements) {
        return new Markup(startTag, gaps, List.copyOf(replacements), endTag);
    }

    /** Puts each new child on a line of its own. */
    Markup inserting(String name, int index, List<Element> added, String childBreak, String endBreak) {
        List<String> newGaps = new ArrayList<>(gaps);
        if (children.isEmpty() && !gaps.getFirst().contains("\n")) {
            newGaps.set(0, gaps.getFirst().strip() + endBreak);
        }
        newGaps.addAll(index, Collections.nCopies(added.size(), childBreak));
        List<Element> newChildren = new ArrayList<>(children);
        newChildren.addAll(index, added);
        return opened(name, newGaps, newChildren);
    }

    Markup without(Predicate<Element> test) {
        return removing(index -> test.test(children.get(index)));
    }

    Markup withoutIndexes(Collection<Integer> indexes) {
        return removing(Set.copyOf(indexes)::contains);
    }

    /** With the given children, and the indentation and line ends of another place. Comments stay. */
    Markup laidOut(List<Element> placedChildren, Layout place) {
        List<String> newGaps = new ArrayList<>();
        for (int i = 0; i < gaps.size(); i++) {
            String gap = place.withLineEnds(gaps.get(i));
            Layout next = i < children.size() ? place.deeper() : place;
            newGaps.add(children.isEmpty() ? gap : gap.stripTrailing() + next.lineBreak());
        }
        return new Markup(startTag, List.copyOf(newGaps), placedChildren, endTag);
    }

    /** A child takes the white space before it along, and leaves comments behind. */
    private Markup removing(IntPredicate test) {
        List<String> newGaps = new ArrayList<>();
        List<Element> kept = new ArrayList<>();
        StringBuilder left = new StringBuilder();
        for (int i = 0; i < children.size(); i++) {
            if (test.test(i)) {
                left.append(gaps.get(i).stripTrailing());
            } else {
                newGaps.add(left + gaps.get(i));
                kept.add(children.get(i));
                left.setLength(0);
            }
        }
        newGaps.add(left + gaps.getLast());
        return kept.size() == children.size()
                ? this
                : new Markup(startTag, List.copyOf(newGaps), List.copyOf(kept), endTag);
    }

    private Markup opened(String name, List<String> newGaps, List<Element> newChildren) {
        boolean selfClosed = endTag.isEmpty();
        return new Markup(
                selfClosed ? startTag.substring(0, startTag.length() - 2) + ">" : startTag,
                List.copyOf(newGaps),
                List.copyOf(newChildren),
                selfClosed ? "</" + name + ">" : endTag);
    }
}
