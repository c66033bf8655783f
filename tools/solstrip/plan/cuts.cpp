#include "plan/cuts.hpp"

#include "plan/reasons.hpp"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <utility>

namespace solstrip {

namespace {

constexpr std::string_view splitRemedy = "it is shared by several instantiations, expansions or sources; give the kept "
                                         "and the stripped use each their own text";

/// The last of the sorted spans that starts at or before the place.
template <class T, class Project> const T* lastFrom(const std::vector<T>& sorted, Place place, const Project& span) {
    const auto after =
        std::ranges::upper_bound(sorted, place, {}, [&](const T& each) { return std::invoke(span, each).start(); });
    return after == sorted.begin() ? nullptr : &*std::prev(after);
}

/// A pragma that applies to the next statement, and an include that adds code, cannot stay without their surroundings.
bool goesWithCode(const Facts& facts, Span directive) {
    const auto splice = std::ranges::lower_bound(facts.splices, directive.start());
    if (splice != facts.splices.end() && directive.holds(*splice)) return true;
    llvm::StringRef words =
        llvm::StringRef(facts.files[directive.file].text).slice(directive.begin + 1, directive.end).ltrim();
    if (!words.consume_front("pragma")) return false;
    words = words.ltrim();
    if (words.consume_front("GCC") || words.consume_front("clang")) words = words.ltrim();
    return std::ranges::any_of(std::array{"omp", "unroll", "nounroll", "ivdep", "loop"},
                               [&](llvm::StringRef word) { return words.starts_with(word); });
}

} // namespace

std::vector<Cut> cutList(std::span<const ListEntry> entries, bool opened) {
    std::vector<Cut> cuts;
    const auto cut = [&](Span span) {
        if (span) cuts.push_back({span, {}, span, none, false});
    };
    const auto lastKept = std::ranges::find(entries.rbegin(), entries.rend(), false, &ListEntry::removed);
    const auto keptUpTo = static_cast<std::size_t>(entries.rend() - lastKept);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const ListText& text = entries[index].text;
        if (!entries[index].removed) continue;
        cuts.push_back({text.text, {}, text.text, none, false});
        const bool leading = index < keptUpTo || (keptUpTo == 0 && !opened);
        cut(leading ? text.after : text.before);
    }
    return cuts;
}

bool Cuts::holdsKept(Span span) const {
    for (auto token = std::ranges::lower_bound(kept_, span.start()); token != kept_.end() && span.holds(*token);
         ++token) {
        // A macro that is defined within the span stays.
        const Span* line = lastFrom(code_.facts.files[span.file].directives, *token, std::identity());
        if (line == nullptr || !line->holds(*token) || !span.holds(*line)) return true;
    }
    return false;
}

void Cuts::conflict(const Cut& cut, std::string_view problem, std::string_view remedy) {
    Diagnostic unsafe{
        cut.whole.start(), Code::unsafe, Severity::error, std::string(problem), cut.whole.end - cut.whole.begin, {}};
    if (cut.cause != none) unsafe.notes = reasons(code_.facts, code_.fates, cut.cause);
    unsafe.notes.push_back({{}, std::string(remedy)});
    code_.diagnostics.push_back(std::move(unsafe));
}

void Cuts::dropOverruled() {
    std::vector<Span> wholes;
    for (const Cut& cut : cuts_) {
        if (!cut.tentative) wholes.push_back(cut.whole);
    }
    std::ranges::sort(wholes);
    for (const Span whole : wholes) {
        if (firm_.empty() || !firm_.back().overlaps(whole)) firm_.push_back(whole);
        firm_.back().end = std::max(firm_.back().end, whole.end);
    }
    std::vector<Span> overruled;
    for (const Cut& cut : cuts_) {
        const Span* before =
            cut.tentative ? lastFrom(firm_, {cut.whole.file, cut.whole.end - 1}, std::identity()) : nullptr;
        if (cut.tentative && (holdsKept(cut.span) || (before != nullptr && before->overlaps(cut.whole)))) {
            overruled.push_back(cut.whole);
        }
    }
    std::ranges::sort(overruled);
    std::erase_if(cuts_,
                  [&](const Cut& cut) { return cut.tentative && std::ranges::binary_search(overruled, cut.whole); });
}

void Cuts::settle() {
    std::ranges::sort(kept_);
    dropOverruled();
    // An insertion comes before a cut that starts at its place, and a cut before those within it.
    std::ranges::stable_sort(cuts_, {}, [](const Cut& cut) {
        return std::tuple(cut.span.start(), cut.span.end != cut.span.begin, ~cut.span.end);
    });
    std::vector<Cut> settled;
    for (Cut& cut : cuts_) {
        const Cut* previous = settled.empty() ? nullptr : &settled.back();
        const bool same = previous != nullptr && previous->span == cut.span;
        const bool within = previous != nullptr && previous->span.holds(cut.span.start());
        if (same ? previous->text != cut.text : within && !previous->span.holds(cut.span)) {
            conflict(cut, "this text would have to be rewritten in two ways", splitRemedy);
        }
        if (same || within) continue;
        if (holdsKept(cut.span)) conflict(cut, "this text would have to both go and stay", splitRemedy);
        const Span* quoted = lastFrom(code_.facts.quoted, cut.whole.start(), std::identity());
        if (quoted != nullptr && quoted->holds(cut.whole)) {
            conflict(cut, "this macro argument also becomes a string, which stripping it would change",
                     "move the stripped code out of the argument, or the whole statement into a SOL_BLOCK");
        }
        settled.push_back(std::move(cut));
    }
    cuts_ = std::move(settled);
}

const Cut* Cuts::covering(Place place) const {
    const Cut* cut = lastFrom(cuts_, place, &Cut::span);
    return cut != nullptr && cut->span.holds(place) ? cut : nullptr;
}

bool Cuts::removes(Place place) const {
    return covering(place) != nullptr;
}

bool Cuts::removes(Span span) const {
    const Cut* cut = covering(span.start());
    return cut != nullptr && cut->span.holds(span);
}

bool Cuts::rewrites(Place place) const {
    const Span* whole = lastFrom(firm_, place, std::identity());
    return whole != nullptr && whole->holds(place);
}

std::vector<FileChange> Cuts::changes() const {
    std::vector<FileChange> changes(code_.facts.files.size());
    for (FileId file = 0; file < changes.size(); ++file) changes[file].dropped = code_.droppedFiles[file];
    for (const Cut& cut : cuts_) {
        const std::vector<Span>& directives = code_.facts.files[cut.span.file].directives;
        std::vector<Edit>& edits = changes[cut.span.file].edits;
        Edit edit{cut.span.begin, cut.span.end, cut.text, cut.cause, cut.block};
        for (auto line = std::ranges::lower_bound(directives, cut.span.start(), {}, &Span::start);
             line != directives.end() && cut.span.holds(*line); ++line) {
            if (goesWithCode(code_.facts, *line)) continue;
            edits.push_back({edit.begin, line->begin, std::exchange(edit.text, {}), cut.cause, cut.block});
            edit.begin = line->end;
        }
        edits.push_back(std::move(edit));
    }
    return changes;
}

} // namespace solstrip
