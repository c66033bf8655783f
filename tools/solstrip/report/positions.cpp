#include "report/positions.hpp"

#include <algorithm>

namespace solstrip {

Position Positions::operator()(Place place) {
    if (!place) return {};
    const File& file = facts_.files[place.file];
    const auto [known, added] = files_.try_emplace(place.file);
    Lines& lines = known->second;
    if (added && file.text.empty() && fs::is_regular_file(file.path)) lines.library = readFile(file.path);
    const std::string_view text = file.text.empty() ? lines.library : file.text;
    if (added) {
        const bool relative =
            !root_.empty() && (file.owned || place.file == facts_.config || isWithin(file.path, root_));
        lines.path = (relative ? file.path.lexically_relative(root_) : file.path).generic_string();
        lines.starts.push_back(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
            if (text[offset] == '\n') lines.starts.push_back(offset + 1);
        }
    }
    const std::uint32_t offset = std::max(place.offset, lines.starts.front());
    const auto start = std::prev(std::ranges::upper_bound(lines.starts, offset));
    const std::string_view rest = text.substr(*start);
    return {lines.path, static_cast<unsigned>(start - lines.starts.begin()) + 1, offset - *start + 1,
            rest.substr(0, rest.find_first_of("\r\n"))};
}

} // namespace solstrip
