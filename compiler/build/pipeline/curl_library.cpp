#include "build/pipeline/curl_library.h"

#include <optional>

#include "source/system/program.h"

namespace kiln {
namespace {

template <class Function>
bool find_function(void* library, const char* name, Function& function) {
  function = reinterpret_cast<Function>(system::find_symbol(library, name));
  return function != nullptr;
}

std::optional<CurlLibrary> load_curl() {
  for (const char* name : {"libcurl.so.4", "libcurl-gnutls.so.4"}) {
    void* const library = system::load_library(name);
    CurlLibrary curl;
    decltype(&curl_global_init) global_init = nullptr;
    if (library != nullptr && find_function(library, "curl_global_init", global_init) &&
        find_function(library, "curl_easy_init", curl.easy_init) &&
        find_function(library, "curl_easy_cleanup", curl.easy_cleanup) &&
        find_function(library, "curl_easy_reset", curl.easy_reset) &&
        find_function(library, "curl_easy_setopt", curl.set_option) &&
        find_function(library, "curl_easy_getinfo", curl.get_info) &&
        find_function(library, "curl_easy_perform", curl.perform) &&
        find_function(library, "curl_easy_strerror", curl.describe) &&
        find_function(library, "curl_slist_append", curl.list_append) &&
        find_function(library, "curl_slist_free_all", curl.list_free) &&
        global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK) {
      return curl;
    }
  }
  return std::nullopt;
}

}  // namespace

const CurlLibrary* curl_library() {
  static const std::optional<CurlLibrary> curl = load_curl();
  return curl ? &*curl : nullptr;
}

}  // namespace kiln
