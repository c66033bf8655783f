#include "report/html.hpp"

#include "plan/names.hpp"
#include "plan/reasons.hpp"
#include "report/json.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace solstrip {

namespace {

/// report/page, put together by the build.
constexpr std::string_view pageText{
#include "page.inc"
};

/// Gathers the JSON report, and what else the page's scripts read.
class PageData {
public:
    PageData(const Facts& facts, const Plan& plan, Positions& positions)
        : facts_(facts), plan_(plan), positions_(positions) {}

    Object run(const Page& page) && {
        Object data = reportJson(facts_, plan_, positions_, page.profile);
        data["project"] = page.project;
        data["sources"] = facts_.units.size();
        placeHooks(data["behaviours"]);
        for (const Diagnostic& each : plan_.diagnostics) {
            show(each.place);
            for (const Note& note : each.notes) show(note.place);
        }
        for (const Fault& each : page.faults) {
            data["diagnostics"].push_back(
                placed({{"code", each.code}, {"severity", "error"}, {"message", each.message}}, each.position, false));
        }
        if (page.savings) data["savings"] = savings(*page.savings);
        data["files"] = files();
        data["reasons"] = std::move(reasons_);
        return data;
    }

private:
    /// Has the page hold the place's file.
    Position show(Place place) {
        if (place) shown_.insert(place.file);
        return positions_(place);
    }

    void placeHooks(Object& behaviours) {
        for (std::size_t index = 0; index < plan_.behaviours.size(); ++index) {
            const Behaviour& behaviour = plan_.behaviours[index];
            show(facts_.entities[behaviour.record].place);
            auto row = behaviours[index]["hooks"].begin();
            for (const Hook& hook : behaviour.hooks) {
                *row = placed(std::move(*row), show(facts_.entities[hook.overrider].place), false);
                (*row++)["base"] = qualifiedName(facts_, facts_.entities[hook.method].parent);
            }
        }
    }

    Object savings(const Savings& all) {
        Object symbols = Object::array();
        for (const Saving& each : all.symbols) {
            symbols.push_back(
                placed({{"name", each.symbol}, {"tag", each.tag}, {"before", each.before}, {"after", each.after}},
                       show(each.place), false));
        }
        return {{"before", all.before}, {"after", all.after}, {"grown", all.grown}, {"symbols", std::move(symbols)}};
    }

    /// An index into `reasons_`.
    std::size_t reasonOf(const Edit& edit, bool dropped) {
        std::vector<Note> chain;
        if (!edit.block.empty()) {
            chain.push_back({{}, fmt::format("this block is marked '{}'", edit.block)});
        } else if (edit.cause != none) {
            chain = reasons(facts_, plan_.fates, edit.cause);
        } else {
            chain.push_back({{},
                             dropped ? "this file is stripped, and no kept code needs this part of it"
                                     : "this follows from stripped code or a declared value beside it"});
        }
        const auto [known, added] = known_.try_emplace(chain, reasons_.size());
        if (added) {
            for (const Note& note : chain) show(note.place);
            reasons_.push_back({{"tag", plan_.tagOf(edit)}, {"notes", notesJson(chain, positions_)}});
        }
        return known->second;
    }

    /// The text in order: a string where it stays, and [text, replacement, reason] where it goes.
    Object pieces(FileId id) {
        const llvm::StringRef text = facts_.files[id].text;
        std::size_t done = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
        Object all = Object::array();
        for (const Edit& edit : id < plan_.changes.size() ? plan_.changes[id].edits : std::vector<Edit>()) {
            const std::size_t begin = std::max<std::size_t>(edit.begin, done);
            all.push_back(text.slice(done, begin).str());
            done = std::max<std::size_t>(edit.end, done);
            all.push_back(
                Object::array({text.slice(begin, done).str(), edit.text, reasonOf(edit, plan_.changes[id].dropped)}));
        }
        all.push_back(text.substr(done).str());
        return all;
    }

    /// By path: those that change, and those that something on the page points into.
    Object files() {
        Object all = Object::object();
        const auto add = [&](FileId id, bool dropped) {
            const std::string path = positions_({id, 0}).file;
            if (!facts_.files[id].text.empty() && !all.contains(path))
                all[path] = {{"dropped", dropped}, {"pieces", pieces(id)}};
        };
        for (FileId id = 0; id < plan_.changes.size(); ++id) {
            if (plan_.changes[id].dropped || !plan_.changes[id].edits.empty()) add(id, plan_.changes[id].dropped);
        }
        for (const FileId id : shown_) add(id, false);
        return all;
    }

    const Facts& facts_;
    const Plan& plan_;
    Positions& positions_;
    std::set<FileId> shown_;
    std::map<std::vector<Note>, std::size_t> known_;
    Object reasons_ = Object::array();
};

} // namespace

std::string formatHtml(const Facts& facts, const Plan& plan, Positions& positions, const Page& page) {
    const auto [head, tail] = llvm::StringRef(pageText).split("{{report}}");
    std::string text = head.str();
    // With no '<' in it, nothing that a source says can end the script element that holds it.
    for (const char c : dump(PageData(facts, plan, positions).run(page), -1))
        text += c == '<' ? "\\u003c" : std::string_view(&c, 1);
    return text + tail.str();
}

} // namespace solstrip
