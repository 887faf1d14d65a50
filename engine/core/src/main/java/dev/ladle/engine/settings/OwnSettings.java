package dev.ladle.engine.settings;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Keeps the settings that only Ladle has in the attributes group of that name, which Spoon saves untouched. */
final class OwnSettings {
    private static final String GROUPS = Setting.LADLE + "/group";
    private static final String GROUP_NAME = "Ladle";

    private OwnSettings() {}

    /** The attributes as plain tags. */
    static Element asTags(Element owner) {
        Element tags = Element.of(GROUP_NAME);
        for (Element attribute : groupIn(owner).all("attribute")) {
            tags = tags.plus(Element.of(attribute.text("key"), attribute.text("value")));
        }
        return tags;
    }

    /** Stores the settings of a record that differ from their defaults. Other attributes stay. */
    static Element write(Element owner, Form form, Object record) {
        Element group = groupIn(owner);
        for (Property property : form.properties()) {
            Object value = property.get(record);
            group = group.without("attribute", old -> old.text("key").equals(property.tag()));
            if (!value.equals(property.absent())) {
                group = group.plus(Element.of("attribute")
                        .withText("key", property.tag())
                        .withText("value", property.spell(value)));
            }
        }
        List<Element> groups = new ArrayList<>(owner.all(GROUPS));
        groups.removeIf(OwnSettings::isOwn);
        if (!group.all("attribute").isEmpty()) {
            groups.add(group);
        }
        return owner.withAll(GROUPS, groups);
    }

    private static Element groupIn(Element owner) {
        return owner.all(GROUPS).stream()
                .filter(OwnSettings::isOwn)
                .findFirst()
                .orElseGet(() -> Element.of("group").withText("name", GROUP_NAME));
    }

    private static boolean isOwn(Element group) {
        return group.text("name").equals(GROUP_NAME);
    }
}
