#include "catch.hpp"
#include "emit/mirror.hpp"
#include "emit/scaffold.hpp"
#include "emit/text.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

#include <random>

using namespace solstrip;

namespace {

File fileOf(std::string text) {
    File file;
    file.owned = true;
    file.text = std::move(text);
    return file;
}

/// Short lines of lower-case letters, and edits that replace parts of them by as many or fewer capitals.
std::pair<File, std::vector<Edit>> randomlyEdited(std::mt19937& random) {
    std::string text;
    for (auto count = random() % 120; count > 0; --count) {
        text += std::array{"a", "b", "c", " ", "\n", "\r\n"}.at(random() % 6);
    }
    std::vector<Edit> edits;
    for (auto begin = static_cast<std::uint32_t>(random() % 40); begin < text.size();) {
        const auto end = static_cast<std::uint32_t>(std::min<std::size_t>(text.size(), begin + 1 + random() % 9));
        edits.push_back({begin, end, std::isalpha(text[begin]) && random() % 2 ? "X" : ""});
        begin = end + random() % 40;
    }
    return {fileOf(text), edits};
}

/// The line and column of each lower-case letter outside the edits.
std::vector<std::tuple<char, int, int>> keptLetters(const std::string& text, const std::vector<Edit>& edits) {
    std::vector<std::tuple<char, int, int>> letters;
    int line = 0;
    int column = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto covers = [&](const Edit& edit) { return edit.begin <= at && at < edit.end; };
        if (std::islower(text[at]) && std::ranges::none_of(edits, covers)) letters.emplace_back(text[at], line, column);
        line += text[at] == '\n' ? 1 : 0;
        column = text[at] == '\n' ? 0 : column + 1;
    }
    return letters;
}

} // namespace

TEST_CASE("code that stays keeps its line and column") {
    CHECK(applyEdits(fileOf("draw(a,\r\n  b); step();"), {{0, 14, ";"}}) == ";\r\n      step();");
    std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed)
    for (int round = 0; round < 2000; ++round) {
        const auto [file, edits] = randomlyEdited(random);
        CAPTURE(file.text);
        REQUIRE(keptLetters(applyEdits(file, edits), {}) == keptLetters(file.text, edits));
    }
}

TEST_CASE("an edit inside a macro definition does not end it") {
    File file = fileOf("#define M a(\\\r\n/*\n*/); b()\nc(\n);");
    file.directives = {{0, 0, 26}};
    CHECK(applyEdits(file, {{10, 22, ""}, {27, 32, ""}}) == "#define M  \\\r\n \\\n     b()\n\n");
    CHECK(applyEdits(file, {{0, 26, ""}}) == "\r\n\n\nc(\n);");
}

TEST_CASE("a copy has no byte order mark, and counts lines from the original's first") {
    const FileChange change{.edits = {{3, 5, ""}}, .dropped = false, .prologue = "p\n", .epilogue = "e\n"};
    CHECK(mirrorText(fileOf("\xEF\xBB\xBFx;y; // end"), change) == "p\n#line 1 __FILE__\n  y; // end\ne\n");
}

TEST_CASE("applying the diff gives the edited files") {
    const support::Scratch scratch;
    Project project;
    project.root = scratch.path();
    std::vector<File> files;
    std::vector<FileChange> changes;
    std::mt19937 random(4); // NOLINT(bugprone-random-generator-seed)
    for (int index = 0; index < 300; ++index) {
        auto [file, edits] = randomlyEdited(random);
        file.path = scratch.write("file " + std::to_string(index), file.text);
        changes.push_back(
            {.edits = edits, .dropped = index % 10 == 0 && !file.text.empty(), .prologue = {}, .epilogue = {}});
        files.push_back(file);
    }
    scratch.write("edits.diff", mirrorDiff({project, {}, files, {}, changes}));
    support::mustRun({"patch", "--binary", "--fuzz=0", "--batch", "-p1", "-i", "edits.diff"}, scratch.path());
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (changes[index].dropped) {
            CHECK_FALSE(fs::exists(files[index].path));
        } else {
            CHECK(readFile(files[index].path) == applyEdits(files[index], changes[index].edits));
        }
    }
}
