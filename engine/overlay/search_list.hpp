#pragma once

#include "widgets.hpp"

#include <optional>

namespace solaris::editor {

/// A search field, and the rows under it. Up and Down move a mark over them, and Return chooses that one.
class SearchList {
public:
    /// It is emptied, and has the keyboard, when its window appears. True then, and when the text changes.
    bool drawField();
    /// `drawRow` draws one `row`, and says whether it was pressed. Returns the one that was chosen.
    std::optional<std::size_t> drawRows(std::size_t count, const std::function<bool(std::size_t)>& drawRow);

    const std::string& search() const { return search_; }
    std::size_t marked() const { return marked_; }

private:
    std::string search_;
    std::size_t marked_ = 0;
    bool isFresh_ = false; // The rows are new in this frame.
};

} // namespace solaris::editor
