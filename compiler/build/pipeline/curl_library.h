// libcurl, loaded on demand: it brings some thirty libraries, which would slow every start.
#pragma once

#include <curl/curl.h>

namespace kiln {

/// The functions that Kiln calls.
struct CurlLibrary {
  decltype(&curl_easy_init) easy_init = nullptr;
  decltype(&curl_easy_cleanup) easy_cleanup = nullptr;
  decltype(&curl_easy_reset) easy_reset = nullptr;
  decltype(&curl_easy_setopt) set_option = nullptr;
  decltype(&curl_easy_getinfo) get_info = nullptr;
  decltype(&curl_easy_perform) perform = nullptr;
  decltype(&curl_easy_strerror) describe = nullptr;
  decltype(&curl_slist_append) list_append = nullptr;
  decltype(&curl_slist_free_all) list_free = nullptr;
};

/// Loads it once, for good. Null if it is not installed.
const CurlLibrary* curl_library();

}  // namespace kiln
