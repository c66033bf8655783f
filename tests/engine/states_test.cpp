#include "catch.hpp"
#include "screen.hpp"

#include <atomic>
#include <thread>

using namespace solaris;

namespace test {
namespace {

struct Stacked {
    Stacked() {
        stack.push(a);
        stack.settle();
        journal().clear();
    }

    Lines settled() {
        stack.settle();
        return taken();
    }

    Devices devices;
    std::shared_ptr<Screen> a = std::make_shared<Screen>("a");
    std::shared_ptr<Screen> b = std::make_shared<Screen>("b");
    std::shared_ptr<Screen> c = std::make_shared<Screen>("c");
    StateStack stack{&devices, &devices};
};

} // namespace

TEST_CASE_METHOD(Stacked, "states: each transition makes its calls in order") {
    stack.push(b);
    CHECK(settled() == Lines{"a pause", "b start"});
    stack.replace(c);
    CHECK(settled() == Lines{"b end", "c start"});
    CHECK(stack.active() == c);
    stack.pop();
    CHECK(settled() == Lines{"c end", "a resume"});
    stack.push(b);
    stack.clear();
    stack.pop();
    CHECK(settled() == Lines{"a pause", "b start", "b end", "a end"});
    CHECK_FALSE(stack.hasStates());
}

TEST_CASE_METHOD(Stacked, "states: layers are cleared between the old state's call and the new one's") {
    const std::function<void(const std::string&)> scribble = [&](const std::string& call) {
        if (call == "start" || call == "resume") CHECK(stack.layers().empty());
        stack.layers().add(Layer::world, Panel{});
    };
    a->when = b->when = c->when = scribble;
    stack.push(b);
    stack.replace(c);
    stack.pop();
    stack.clear();
    CHECK(settled().size() == 7);
    CHECK(stack.layers().empty());
}

TEST_CASE_METHOD(Stacked, "states: only the top one runs, and draws once the renderer is ready") {
    b->when = [&](const std::string& call) {
        if (call != "render") return;
        stack.layers().add(Layer::overlay, Label{"top"});
        stack.layers().add(Layer::world, Label{"first"});
        stack.layers().add(Layer::world, Label{"second"});
    };
    stack.push(b);
    devices.ready = false;
    stack.handleInput({});
    stack.update(0);
    stack.render();
    CHECK(taken() == Lines{"a pause", "b start", "b input ", "b update"});
    devices.ready = true;
    for (int frame = 0; frame < 2; ++frame) {
        stack.render();
        CHECK(taken() == Lines{"b render", "clear", "draw first", "draw second", "draw top", "present"});
    }
}

TEST_CASE_METHOD(Stacked, "states: keys and music come back on resume") {
    b->keys = {{"W", "walk"}};
    b->tune = "march";
    c->keys = {{"W", "up"}};
    c->tune = GENERATE(std::optional<std::string>(), std::optional<std::string>("hush"));
    stack.push(b);
    CHECK(settled().back() == "music march");
    stack.push(c);
    stack.handleInput({.key = "W"});
    stack.pop();
    stack.handleInput({.key = "W"});
    CHECK(taken() == (c->tune ? Lines{"b pause", "c start", "music hush", "c input up", "c end", "b resume",
                                      "music march", "b input walk"}
                              : Lines{"b pause", "c start", "c input up", "c end", "b resume", "b input walk"}));
    stack.clear();
    CHECK(settled().back() == "music ");
}

TEST_CASE_METHOD(Stacked, "states: a transition from inside any call waits until that call is over") {
    const std::string trigger =
        GENERATE(as<std::string>(), "start", "pause", "resume", "end", "update", "render", "input ");
    b->when = [&](const std::string& call) {
        if (call != trigger) return;
        stack.push(c);
        stack.settle();
        journal().emplace_back("asked");
    };
    stack.push(b);
    if (trigger == "pause" || trigger == "resume") stack.push(std::make_shared<Screen>("d"));
    if (trigger == "resume" || trigger == "end") stack.pop();
    stack.handleInput({});
    stack.update(0);
    stack.render();
    b->when = {};
    const Lines calls = taken();
    const auto asked = std::ranges::find(calls, "asked");
    REQUIRE(asked != calls.end());
    CHECK(*std::prev(asked) == "b " + trigger);
    CHECK(std::count(asked, calls.end(), "c start") == 1);
    CHECK(stack.active() == c);
}

TEST_CASE_METHOD(Stacked, "states: misuse is explained, and leaves the stack whole") {
    b->when = [](const std::string&) { throw Error("no"); };
    stack.push(b);
    CHECK_THROWS_WITH(stack.settle(), "no");
    CHECK(taken() == Lines{"a pause", "b start", "a resume"});
    stack.push(a);
    CHECK_THROWS_WITH(stack.settle(), "that state is on a stack already; pop it first, or make another");
    CHECK_THROWS_WITH(stack.push(nullptr), "cannot start a null state; make one with std::make_shared");
    CHECK(stack.active() == a);
}

TEST_CASE_METHOD(Stacked, "states: transitions from other threads all take effect, each thread's in order") {
    constexpr int each = 200;
    std::atomic<int> running = 3;
    {
        std::vector<std::jthread> threads;
        for (const char* name : {"x", "y", "z"}) {
            threads.emplace_back([&, name] {
                for (int count = 0; count < each && stack.hasStates(); ++count) {
                    stack.push(std::make_shared<Screen>(name + std::to_string(count)));
                    stack.pop();
                }
                --running;
            });
        }
        while (running > 0) {
            stack.update(0);
            std::this_thread::yield();
        }
    }
    std::map<char, int> started;
    for (const std::string& call : settled()) {
        if (call.ends_with(" start")) REQUIRE(std::stoi(call.substr(1)) == started[call.front()]++);
    }
    CHECK(started == std::map<char, int>{{'x', each}, {'y', each}, {'z', each}});
    CHECK(stack.active() == a);
}

} // namespace test
