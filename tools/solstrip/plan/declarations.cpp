#include "plan/declarations.hpp"

#include "plan/messages.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace solstrip {

namespace {

struct Declared {
    EntityId entity;
    const Declaration* text;
};

class Declarations {
public:
    Declarations(Codebase& code, Cuts& cuts) : code_(code), cuts_(cuts) {}

    void run(const std::vector<bool>& instantiated) {
        for (EntityId id = 0; id < code_.size(); ++id) {
            const Entity& entity = code_[id];
            if (code_.stripped(id)) {
                collect(id);
            } else if (!entity.is.library) {
                const bool resolvedLater = entity.kind >= Kind::import && !code_.specializations[id].empty();
                if (!entity.is.generic || (!instantiated[id] && !entity.is.instantiated && !resolvedLater)) keep(id);
                if (entity.kind == Kind::enumeration) enumerators(id);
                if (entity.kind == Kind::record) bases(id);
            }
        }
        cutExpansions();
        std::map<Place, std::vector<Declared>> shared;
        for (const Declared& each : removed_) {
            const Place end{each.text->whole.file, each.text->whole.end};
            if (kept_.contains(end) && (each.text->part.text || code_[each.entity].kind == Kind::record)) {
                shared[end].push_back(each);
            } else {
                cut(each.text->whole, {}, each.entity, each.text->at);
            }
        }
        for (const auto& [end, removed] : shared) declarators(removed, kept_.at(end));
    }

private:
    void cut(Span span, std::string text, EntityId cause, Place place) {
        if (span) {
            cuts_.add({span, std::move(text), span, cause, false});
            return;
        }
        code_.diagnostics.push_back(
            refusal(code_, Code::unsafe, place,
                    fmt::format("the text that must change with {} is not one piece of the project's files",
                                display(code_.facts, cause)),
                    cause, "write it without the macro"));
    }

    void cutEntries(std::vector<ListEntry> entries, bool opened, EntityId cause, Place place) {
        std::ranges::sort(entries, {}, [](const ListEntry& entry) { return entry.text.text; });
        for (const Cut& each : cutList(entries, opened)) cut(each.span, {}, cause, place);
    }

    void keep(EntityId id) {
        if (code_[id].kind == Kind::space) return;
        for (const EntityId written : std::set{id, code_.written(id)}) {
            for (const Declaration& each : code_[written].declarations) {
                // The friend of a stripped class is kept, but not that it is a friend.
                if (each.befriends && !each.definition) continue;
                cuts_.keep(each.at);
                for (const Place step : each.trail) cuts_.keep(step);
                if (each.whole) kept_[{each.whole.file, each.whole.end}].insert(each.part);
            }
        }
    }

    void collect(EntityId id) {
        const Entity& entity = code_[id];
        if (entity.kind == Kind::enumerator) return;
        // A member of a kept instantiation can only go from the template.
        const bool fromTemplate = entity.is.instantiated && !entity.is.library && code_.status(id) != Status::helper &&
                                  entity.pattern != none && !code_[entity.pattern].is.instantiated &&
                                  entity.parent != none && code_[entity.parent].is.instantiated &&
                                  !code_.stripped(entity.parent);
        for (const Declaration& each : code_[fromTemplate ? entity.pattern : id].declarations) {
            // What stands within a stripped class or namespace goes with that.
            if (!code_.stripped(each.scope)) removed_.push_back({id, &each});
        }
    }

    /// A macro invocation that gives nothing but stripped declarations goes, and its definition stays as it is.
    void cutExpansions() {
        std::map<Place, std::vector<Declared>> expansions;
        for (const Declared& each : removed_) {
            if (each.text->expansion) expansions[each.text->expansion.start()].push_back(each);
        }
        std::set<Place> whole;
        for (const auto& [start, members] : expansions) {
            std::set<Declaration> distinct;
            for (const Declared& each : members) distinct.insert(*each.text);
            std::uint32_t tokens = 0;
            for (const Declaration& each : distinct) tokens += each.tokens;
            const Declared& widest =
                *std::ranges::max_element(members, {}, [](const Declared& each) { return each.text->expansion.end; });
            if (tokens != widest.text->expansionTokens) continue;
            cut(widest.text->expansion, {}, widest.entity, start);
            whole.insert(start);
        }
        std::erase_if(removed_, [&](const Declared& each) {
            return each.text->expansion && whole.contains(each.text->expansion.start());
        });
    }

    /// `int a, b;` where only some go.
    void declarators(const std::vector<Declared>& removed, const std::set<ListText>& kept) {
        std::vector<ListEntry> entries;
        for (const ListText& part : kept) {
            if (part.text) entries.push_back({part, false});
        }
        for (const Declared& each : removed) {
            // Text that others keep as it is, is a conflict for the cuts to report.
            const bool separable = each.text->part.text && !kept.contains(each.text->part);
            if (separable) entries.push_back({each.text->part, true});
            if (!separable) cut(each.text->whole, {}, each.entity, each.text->at);
        }
        cutEntries(std::move(entries), false, removed.front().entity, removed.front().text->at);
    }

    void enumerators(EntityId id) {
        std::vector<EntityId> all = code_.members[id];
        const auto stripped = [&](EntityId each) { return code_.stripped(each); };
        if (std::ranges::none_of(all, stripped)) return;
        const EntityId cause = *std::ranges::find_if(all, stripped);
        std::ranges::sort(all, {}, [&](EntityId each) { return code_[each].position; });
        bool shifted = false;
        for (const EntityId each : all) {
            const Entity& written = code_[code_.written(each)];
            if (written.declarations.empty()) continue;
            const Declaration& text = written.declarations.front();
            if (stripped(each)) {
                cut(text.part.text, {}, each, text.at);
                if (text.part.after) cut(text.part.after, {}, each, text.at);
            } else if (shifted && written.bodies.empty() && code_[each].is.constant) {
                const std::string number = code_[each].is.isUnsigned && code_[each].value < 0
                                               ? fmt::format("{}U", static_cast<std::uint64_t>(code_[each].value))
                                               : std::to_string(code_[each].value);
                cut({text.part.text.file, text.part.text.end, text.part.text.end}, " = " + number, cause, text.at);
            }
            shifted = stripped(each);
        }
    }

    void bases(EntityId id) {
        const Entity& record = code_[id];
        std::vector<ListEntry> entries;
        EntityId cause = none;
        for (const Base& base : record.bases) {
            entries.push_back({base.text, code_.lost(base)});
            if (!code_.lost(base) && !record.is.generic && base.text.text) cuts_.keep(base.text.text.start());
            if (code_.lost(base)) cause = code_.lostPart(base);
        }
        if (cause != none) cutEntries(std::move(entries), true, cause, record.place);
        for (const EntityId member : code_.members[id]) {
            if (code_[member].kind == Kind::destructor) destructor(member);
        }
    }

    /// A destructor that was virtual only through a lost base must stay so by itself.
    void destructor(EntityId id) {
        const Entity& written = code_[code_.written(id)];
        if (code_[id].overrides.empty() || code_.inherited(id) != none) return;
        const EntityId cause = code_[id].overrides.front();
        if (written.overrideWord) cut(written.overrideWord, {}, cause, written.place);
        if (written.opening)
            cut({written.opening.file, written.opening.begin, written.opening.begin}, "virtual ", cause, written.place);
        if (written.is.implicit &&
            std::ranges::any_of(code_.overriders[id], [&](EntityId each) { return !code_.stripped(each); })) {
            code_.diagnostics.push_back(
                refusal(code_, Code::unsafe, code_[written.parent].place,
                        fmt::format("{} has derived classes, and would lose its virtual destructor with its base",
                                    display(code_.facts, written.parent)),
                        cause, "declare a virtual destructor in it"));
        }
    }

    Codebase& code_;
    Cuts& cuts_;
    std::vector<Declared> removed_;
    std::map<Place, std::set<ListText>> kept_; ///< The kept declarators of the declaration that ends at each place.
};

} // namespace

void cutDeclarations(Codebase& code, const std::vector<bool>& instantiated, Cuts& cuts) {
    Declarations(code, cuts).run(instantiated);
}

void cutMacros(const Codebase& code, const Cuts& cuts, std::vector<FileChange>& changes) {
    const Facts& facts = code.facts;
    for (const Place macro : facts.macros) {
        if (!macro || !code.droppedFiles[macro.file]) continue;
        const auto uses = std::ranges::equal_range(facts.macroUses, macro, {}, &MacroUse::definition);
        const std::string_view rest = std::string_view(facts.files[macro.file].text).substr(macro.offset);
        const auto names = [&](const Doubt& doubt) {
            return std::ranges::binary_search(doubt.names, rest.substr(0, rest.find_first_of("( \t\r\n\\")));
        };
        const auto remains = [&](const MacroUse& use) { return !cuts.removes(use.use); };
        if (std::ranges::any_of(uses, remains) || std::ranges::any_of(facts.doubts, names)) continue;
        const Span line =
            *std::ranges::find_if(facts.files[macro.file].directives, [&](Span each) { return each.holds(macro); });
        std::vector<Edit>& edits = changes[macro.file].edits;
        std::erase_if(
            edits, [&](const Edit& edit) { return line.holds(Place{macro.file, edit.begin}) && edit.end <= line.end; });
        const Edit removal{line.begin, line.end, {}};
        edits.insert(std::ranges::upper_bound(edits, removal), removal);
    }
}

} // namespace solstrip
