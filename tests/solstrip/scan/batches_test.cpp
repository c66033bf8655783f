#include "catch.hpp"
#include "scan/batches.hpp"
#include "support/scratch.hpp"

TEST_CASE("what a batch defers is tried together until two tries in a row were wasteful") {
    using solstrip::Sources;
    const Sources batch{10, 11, 12, 13};
    const std::vector<solstrip::Deferral> allButFirst{{1, "a macro"}, {2, "a macro"}, {3, "a macro"}};
    CHECK(wasWasteful(batch, allButFirst));
    CHECK(batchAgain(batch, allButFirst, false) == std::vector<Sources>{{13, 12, 11}});
    CHECK(batchAgain(batch, allButFirst, true) == std::vector<Sources>{{11}, {12}, {13}});

    const std::vector<solstrip::Deferral> lastTwo{{2, "a macro"}, {3, "a macro"}};
    CHECK_FALSE(wasWasteful(batch, lastTwo));
    CHECK(batchAgain(batch, lastTwo, true) == std::vector<Sources>{{13, 12}});
}

TEST_CASE("a source with the commonest objection leads the next try") {
    const std::vector<solstrip::Deferral> deferred{{1, "a macro"}, {2, "a macro"}, {3, "a name"}};
    CHECK(batchAgain({10, 11, 12, 13}, deferred, false) == std::vector<solstrip::Sources>{{12, 13, 11}});
}

TEST_CASE("the source by which CMake precompiles a header shares the batch of those that use it") {
    const support::Scratch scratch;
    solstrip::Project project;
    for (const std::string name : {"cmake_pch.hxx.cxx", "door.cpp", "own.hpp"}) {
        solstrip::Source& source = project.sources.emplace_back();
        source.file = scratch.write(name, "");
        source.directory = scratch.path();
        source.precompiles = name != "door.cpp";
        source.arguments = {"c++", "-include", "cmake_pch.hxx", "-c", name};
        if (source.precompiles) source.arguments.insert(source.arguments.begin() + 1, {"-x", "c++-header"});
    }
    CHECK(makeBatches(project, {}) == std::vector<solstrip::Sources>{{0, 1}, {2}});
}
