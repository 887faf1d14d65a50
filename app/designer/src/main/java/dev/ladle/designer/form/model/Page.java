package dev.ladle.designer.form.model;

import dev.ladle.engine.settings.Form;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One tab of a dialog. */
public record Page(String title, List<Section> sections) {

    /** The title is empty for the settings at the top of a page. */
    public record Section(String title, List<Slot> slots) {}

    public static List<Page> of(Form form) {
        Map<String, List<Section>> sectionsByTab = new LinkedHashMap<>();
        for (Slot slot : Slot.in(form)) {
            String tab = slot.tab().isEmpty() ? "General" : slot.tab();
            List<Section> sections = sectionsByTab.computeIfAbsent(tab, _ -> new ArrayList<>());
            if (sections.isEmpty() || !sections.getLast().title().equals(slot.section())) {
                sections.add(new Section(slot.section(), new ArrayList<>()));
            }
            sections.getLast().slots().add(slot);
        }
        return sectionsByTab.entrySet().stream()
                .map(tab -> new Page(tab.getKey(), tab.getValue()))
                .toList();
    }

    public List<Slot> slots() {
        return sections.stream().flatMap(section -> section.slots().stream()).toList();
    }
}
