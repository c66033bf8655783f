#pragma once

#include "plan/codebase.hpp"

#include <span>

namespace solstrip {

/// An edit that one entity asks for. Others may share the text, and want otherwise.
struct Cut {
    Span span;
    std::string text;
    Span whole;             ///< All that is rewritten together with it.
    EntityId cause = none;  ///< Something stripped, for messages.
    bool tentative = false; ///< A template's own reading, which gives way to that of its instantiations.
    std::string block = {}; ///< As Edit::block.
};

struct ListEntry {
    ListText text;
    bool removed = false;
};

/// The spans to cut so that the list is well formed without its removed entries. `opened`: a colon starts the list,
/// and goes with the last entry.
std::vector<Cut> cutList(std::span<const ListEntry> entries, bool opened);

/// Settles what all want of each piece of text.
class Cuts {
public:
    explicit Cuts(Codebase& code) : code_(code) {}

    void add(Cut cut) { cuts_.push_back(std::move(cut)); }
    /// Says that kept code stands on this token.
    void keep(Place place) { kept_.push_back(place); }

    /// Reports text that would have to both go and stay. Nothing is added after it.
    void settle();
    [[nodiscard]] bool removes(Place place) const;
    [[nodiscard]] bool removes(Span span) const;
    /// Whether an instantiation, or code that is no template, rewrites the place.
    [[nodiscard]] bool rewrites(Place place) const;
    /// Preprocessor lines within a cut stay.
    [[nodiscard]] std::vector<FileChange> changes() const;

private:
    void dropOverruled();
    [[nodiscard]] bool holdsKept(Span span) const;
    [[nodiscard]] const Cut* covering(Place place) const;
    void conflict(const Cut& cut, std::string_view problem, std::string_view remedy);

    Codebase& code_;
    std::vector<Cut> cuts_;
    std::vector<Place> kept_;
    std::vector<Span> firm_; ///< Sorted, and without overlaps.
};

} // namespace solstrip
