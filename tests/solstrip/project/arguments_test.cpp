#include "catch.hpp"
#include "project/arguments.hpp"
#include "project/flags.hpp"

#include <random>

using namespace solstrip;

TEST_CASE("the command for parsing keeps only what gives the source its meaning") {
    Source source;
    source.file = "/nowhere/a.cpp";
    source.directory = "/nowhere/build";
    source.arguments = splitWords("g++ -std=c++20 -Wall -Werror -pedantic -fipa-pta -fmodule-mapper=m -dumpbase b -g "
                                  "-Iinc -D 'A=b c' -Wp,-DB -Wp,-MD,x.d -MD -MT a.o -MF a.d -include pch.h "
                                  "-Xclang -include-pch -Xclang pch.pch -fno-rtti -o a.o -c ../a.cpp");
    Profile profile;
    profile.defines = {{"LEVEL", "2"}};
    CHECK(parseCommand(source, profile) ==
          splitWords("g++ -std=c++20 -Iinc -D 'A=b c' -Wp,-DB -Xclang -include -Xclang "
                     "pch.h -fno-rtti ../a.cpp -ULEVEL -DLEVEL=2"));
}

TEST_CASE("a path is found and replaced in each of its spellings") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"-Iold", "-Inew"},
        {"-I old", "-I new"},
        {"--include-directory=old", "--include-directory=new"},
        {"-isystemold", "-isystemnew"},
        {"-Xclang -include -Xclang old", "-Xclang -include -Xclang new"},
    }));
    std::vector<Argument> arguments = parseArguments(splitWords("cc " + before));
    REQUIRE(arguments.size() == 2);
    CHECK(arguments[1].value == "old");
    arguments[1].setValue("new");
    CHECK(wordsOf(arguments) == splitWords("cc " + after));
}

TEST_CASE("parsing arguments loses no word of any command") {
    const std::vector<std::string> pool = {"-I", "-Ia", "-o",   "-Xclang", "-include", "a.cpp",   "-x",   "",
                                           "-",  "--",  "-foo", "-MF",     "-Wl,a,b",  "--param", "-D=1", "-I-"};
    std::mt19937 random(2); // NOLINT(bugprone-random-generator-seed)
    for (int round = 0; round < 2000; ++round) {
        std::vector<std::string> command = {"cc"};
        for (auto count = random() % 8; count > 0; --count) command.push_back(pool[random() % pool.size()]);
        REQUIRE(wordsOf(parseArguments(command)) == command);
    }
}

TEST_CASE("a command that precompiles is known by its language or its file") {
    CHECK(precompiles(parseArguments(splitWords("cc -x c++-header -c pch.cxx"))));
    CHECK(precompiles(parseArguments(splitWords("cc -c pch.hpp"))));
    CHECK_FALSE(precompiles(parseArguments(splitWords("cc -x c++ -c pch.hpp"))));
    CHECK_FALSE(precompiles(parseArguments(splitWords("cc -include pch.hpp -c a.cpp"))));
}
