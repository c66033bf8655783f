#include "catch.hpp"
#include "scan/batches.hpp"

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
