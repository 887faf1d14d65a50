package dev.ladle.engine.edit;

import dev.ladle.engine.document.Templates;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.Predicate;

/** What the edits that add to a document have in common. */
final class Additions {
    private Additions() {}

    /** The wanted name, with a number if that is taken. */
    static String freeName(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    /** Adds to the end of a top-level tag, which is made in its usual place if it is missing. */
    static Element appended(Element root, String section, List<Element> children) {
        Element result = root;
        for (Element child : children) {
            result = result.having(section, Templates.sectionsAfter(root, section))
                    .update(section, all -> all.plus(child));
        }
        return result;
    }
}
