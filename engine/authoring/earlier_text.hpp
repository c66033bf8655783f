#pragma once

#include <solaris/map.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace solaris::detail {

/// The text that a map was read from, cut into one passage for each box and object, with the comments above it.
/// toml++ keeps no comments, so it finds them itself.
class EarlierText {
public:
    EarlierText(std::string_view text, const Map& map);

    /// False if two share a line.
    bool hasPassages() const { return std::ranges::adjacent_find(starts_) == starts_.end(); }
    /// What comes before the first passage.
    std::string head(bool onlyComments) const { return join(0, starts_.front(), onlyComments); }
    std::string passage(Origin origin, bool onlyComments) const;
    std::string allComments() const { return join(0, lines_.size(), true); }

private:
    struct Line {
        std::string_view text;
        std::string_view comment;
    };

    std::size_t startOf(Origin origin) const;
    std::string join(std::size_t first, std::size_t end, bool onlyComments) const;

    std::vector<Line> lines_;
    std::vector<std::size_t> starts_;
};

} // namespace solaris::detail
