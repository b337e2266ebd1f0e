// `--cache` and `--shard`, against nginx and against servers that misbehave.
#include <doctest/doctest.h>

#include <fmt/core.h>

#include <cstdlib>
#include <latch>

#include "build/pipeline/http_store.h"
#include "pipelines/servers.h"
#include "source/system.h"

namespace kiln::test {
namespace {

constexpr int checkout_sounds = 6;

/// A fresh checkout of a project of several sounds.
struct Checkout : Sandbox {
  Checkout() {
    std::string content;
    for (int index = 0; index < checkout_sounds; ++index) {
      content += fmt::format("S{0}: {{Type: GameDataSound, Asset: s{0}.wav}}\n", index);
      write_sound(index, index);
    }
    write("kiln.yaml", "Name: game");
    write("content.yaml", content);
  }

  /// Each `variant` differs in a sample.
  void write_sound(int index, int variant) const {
    std::string bytes = *system::read_file(source_path("samples/starter/assets/clang.wav")).bytes;
    bytes[1000] = static_cast<char>(variant);
    write(fmt::format("s{}.wav", index), bytes);
  }

  /// "baked 6", and then the message of each diagnostic without the URL.
  std::string build_with(const std::string& url, std::vector<std::string> flags = {}) const {
    flags.insert(flags.end(), {"--cache", url, "--format", "json", "--strict"});
    const Outcome outcome = run("build", flags);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    CHECK((outcome.out + outcome.err).find("s3cret") == std::string::npos);
    std::string summary = "baked " + outcome.json()["stats"]["baked"].compact();
    for (const Json& each : outcome.json()["diagnostics"].items()) {
      CHECK(each["code"].text() == "cache-unavailable");
      const std::string message = each["message"].text();
      summary += ";" + message.substr(message.find("` ") + 1);
    }
    return summary;
  }

  bool has_right_pack() const {
    static const std::string right = *system::read_file(Checkout().build()).bytes;
    return read("baked/game.kpak") == right;
  }
};

struct CacheToken {
  explicit CacheToken(const char* token) { setenv("KILN_CACHE_TOKEN", token, 1); }
  ~CacheToken() { unsetenv("KILN_CACHE_TOKEN"); }
};

TEST_CASE("a second checkout bakes nothing when nginx holds the entries") {
  const Nginx nginx;
  CHECK(Checkout().build_with(nginx.url()) == "baked 6");
  const Checkout second;
  CHECK(second.build_with(nginx.url() + '/') == "baked 0");
  CHECK(second.has_right_pack());

  // Two branches that differ in an asset both find theirs.
  second.write_sound(0, 99);
  CHECK(second.build_with(nginx.url()) == "baked 1");
  CHECK(Checkout().build_with(nginx.url()) == "baked 0");
  const Checkout branch;
  branch.write_sound(0, 99);
  CHECK(branch.build_with(nginx.url()) == "baked 0");
  CHECK(branch.read("baked/game.kpak") == second.read("baked/game.kpak"));
}

TEST_CASE("a read-only build uploads nothing, and a warm one fills the server") {
  const Nginx nginx;
  const Checkout first;
  CHECK(first.build_with(nginx.url(), {"--cache-read-only"}) == "baked 6");
  CHECK(nginx.entries().empty());
  CHECK(first.build_with(nginx.url()) == "baked 0");
  CHECK(Checkout().build_with(nginx.url(), {"--cache-read-only"}) == "baked 0");
}

TEST_CASE("shards bake each asset once between them, and the last job only assembles") {
  const Nginx nginx;
  int baked = 0;
  for (const std::string shard : {"1/3", "2/3", "3/3"}) {
    const Checkout job;
    const int share = std::stoi(job.build_with(nginx.url(), {"--shard", shard}).substr(6));
    CHECK(share < checkout_sounds);
    baked += share;
    CHECK(system::kind_of(job.path("baked/game.kpak")) == system::FileKind::missing);
  }
  CHECK(baked == checkout_sounds);
  const Checkout last;
  CHECK(last.build_with(nginx.url()) == "baked 0");
  CHECK(last.has_right_pack());
}

TEST_CASE("a damaged or misplaced entry is refused, and replaced") {
  const Nginx nginx;
  Checkout().build_with(nginx.url());
  const std::function<void(std::string&)> damages[] = {
      [](std::string& bytes) { bytes.back() ^= 1; }, [](std::string& bytes) { bytes.pop_back(); },
      [other = std::string("first")](std::string& bytes) mutable { bytes.swap(other); }};
  for (const auto& damage : damages) {
    for (const std::string& path : nginx.entries()) {
      std::string bytes = *system::read_file(path).bytes;
      damage(bytes);
      system::write_file(path, bytes);
    }
    const Checkout next;
    CHECK(next.build_with(nginx.url()) ==
          "baked 6; sent an entry that is damaged, or is not Kiln's");
    CHECK(next.has_right_pack());
    CHECK(Checkout().build_with(nginx.url()) == "baked 0");
  }
}

TEST_CASE("the token is sent, and neither it nor a password is printed") {
  const Nginx nginx(R"(if ($http_authorization != "Bearer s3cret") { return 401; })");
  const std::string refused = "baked 6; answered a request with status 401";
  CHECK(Checkout().build_with(nginx.url()) == refused);
  CHECK(Checkout().build_with(std::string(nginx.url()).insert(7, "me:s3cret@")) == refused);
  {
    const CacheToken token("s3cret-but-old");
    CHECK(Checkout().build_with(nginx.url()) == refused);
  }
  {
    const CacheToken token("s3cret\r\nHost: x");
    const Outcome outcome = Checkout().run("build", {"--cache", nginx.url()});
    CHECK(outcome.status == 2);
    CHECK(outcome.err.find("s3cret") == std::string::npos);
  }
  const CacheToken token("s3cret\n");
  CHECK(Checkout().build_with(nginx.url()) == "baked 6");
  CHECK(Checkout().build_with(nginx.url()) == "baked 0");
}

TEST_CASE("a certificate must be trusted, and be for the server's name") {
  const Nginx nginx("", "IP:127.0.0.1");
  CHECK(Checkout().build_with(nginx.url()).find("certificate") != std::string::npos);
  CHECK(nginx.entries().empty());
  CHECK(Checkout().build_with(nginx.url(), {"--cache-ca", nginx.certificate()}) == "baked 6");
  CHECK(Checkout().build_with(nginx.url(), {"--cache-ca", nginx.certificate()}) == "baked 0");

  const Nginx misnamed("", "DNS:other.invalid");
  CHECK(Checkout()
            .build_with(misnamed.url(), {"--cache-ca", misnamed.certificate()})
            .starts_with("baked 6; cannot be used"));
  CHECK(misnamed.entries().empty());
}

TEST_CASE("a server that refuses uploads is still read") {
  const Nginx small("client_max_body_size 1k;");
  CHECK(Checkout().build_with(small.url()) == "baked 6; answered an upload with status 413");

  const MockServer server([](const std::string& head) {
    return head.starts_with("PUT") ? http_answer(403) : http_answer(200, "entry");
  });
  HttpStore store({server.url()}, false);
  store.put("a", "entry");
  CHECK(store.finish());
  store.put("b", "entry");
  CHECK(store.get("c") == "entry");
  CHECK(!store.finish());
  CHECK(server.requests() == 2);
}

TEST_CASE("a server that is down, silent or wrong costs one warning") {
  const MockServer elsewhere([](const std::string&) { return http_answer(404); });
  const std::pair<std::string, std::string> rows[] = {
      {"", "cannot be used: a request timed out"},
      {http_answer(503), "answered a request with status 503"},
      {http_answer(307, "", "Location: " + elsewhere.url() + "\r\n"),
       "answered a request with status 307"},
      {http_answer(200, "<html>Sign in</html>"), "sent an entry that is damaged"},
      {"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\ncut", "cannot be used"},
      {"HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n",
       "cannot be used: its answer is too large"},
      {"SSH-2.0\r\n", "cannot be used"}};
  for (const auto& row : rows) {
    const MockServer server([&](const std::string&) { return row.first; });
    const Checkout project;
    const std::string summary =
        project.build_with(server.url(), {"--cache-timeout", row.first.empty() ? "0.2" : "60"});
    CHECK_MESSAGE(summary.starts_with("baked 6; " + row.second), summary);
    CHECK(std::ranges::count(summary, ';') == 1);
    CHECK(project.has_right_pack());
  }
  CHECK(elsewhere.requests() == 0);
  CHECK(Checkout().build_with(HeldPort().url()) ==
        "baked 6; cannot be used: it takes no connection");
}

TEST_CASE("a server that is always slow is given up") {
  const MockServer server([](const std::string&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return http_answer(404);
  });
  HttpStore store({.url = server.url(), .timeout = 0.1}, false);
  for (int index = 0; index < 100; ++index) {
    CHECK(!store.get("a"));
  }
  CHECK(server.requests() <= 20);
  CHECK(store.finish());
}

TEST_CASE("requests run side by side") {
  // None is answered until all have come.
  constexpr int count = 4;
  std::latch uploads(count);
  const MockServer server([&](const std::string&) {
    uploads.arrive_and_wait();
    return http_answer(201);
  });
  HttpStore store({.url = server.url(), .timeout = 60}, false);
  for (int index = 0; index < count; ++index) {
    store.put(std::to_string(index), "entry");
  }
  CHECK(!store.finish());
  CHECK(!store.wants("0"));
  CHECK(server.requests() == count);
}

TEST_CASE("flags of a pipeline that make no sense are bad usage") {
  const Sandbox project("");
  const std::vector<std::string> rows[] = {{"--cache", "cache"},
                                           {"--cache", "http://"},
                                           {"--cache", HeldPort().url() + "?key=1"},
                                           {"--shard", "0/2"},
                                           {"--shard", "3/2"},
                                           {"--shard", "1"},
                                           {"--cache-timeout", "0"},
                                           {"--cache-ca", project.path("none.pem")},
                                           {"--shard", "1/2", "--watch"},
                                           {"--shard", "1/2", "--depfile", project.path("a.d")},
                                           {"--stamp", project.path()}};
  for (const std::vector<std::string>& flags : rows) {
    CHECK_MESSAGE(project.run("build", flags).status == 2, flags[0], ' ', flags[1]);
  }
}

TEST_CASE("libcurl is not loaded at the start") {
  const system::Exit loaded = system::run({{KILN_PROGRAM}, "", {{"LD_TRACE_LOADED_OBJECTS", "1"}}});
  CHECK(loaded.out.find("libc.so") != std::string::npos);
  CHECK(loaded.out.find("curl") == std::string::npos);
}

}  // namespace
}  // namespace kiln::test
