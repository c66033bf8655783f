#pragma once

#include "io/files.hpp"

#include <vector>

namespace solstrip {

/// A dependency file in Make's syntax, as compilers write it.
class Depfile {
public:
    explicit Depfile(std::string_view text);

    /// A rule for `target` that has no prerequisites yet.
    static Depfile forTarget(const fs::path& target);

    /// Those of the first rule.
    [[nodiscard]] std::vector<fs::path> prerequisites() const;
    void add(const fs::path& prerequisite);
    [[nodiscard]] std::string text() const { return firstRule_ + rest_; }

private:
    std::string firstRule_;
    std::string rest_;
};

} // namespace solstrip
