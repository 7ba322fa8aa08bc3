#pragma once

#include <emscripten/val.h>

#include <initializer_list>

#include "text/error.hpp"

namespace noughts::bindings {

using emscripten::val;

/// A JavaScript value that holds no handle, so that callers have nothing to free.
class Plain {
 public:
  Plain(val value) : value_(std::move(value)) {}
  Plain(std::nullptr_t);
  Plain(bool flag);
  Plain(double number);
  template <std::integral Number>
  Plain(Number number) : Plain(static_cast<double>(number)) {}
  Plain(std::string_view text);
  Plain(const std::string& text) : Plain(std::string_view(text)) {}
  Plain(const char* text) : Plain(std::string_view(text)) {}
  template <class T>
  Plain(const std::optional<T>& value) : Plain(value ? Plain(*value) : Plain(nullptr)) {}

  const val& value() const { return value_; }

 private:
  val value_;
};

struct Field {
  const char* name;
  Plain value;
};

val object(std::initializer_list<Field> fields);

template <class Range, class Convert>
val array(const Range& items, Convert convert) {
  val result = val::array();
  int index = 0;
  for (const auto& item : items) result.set(index++, Plain(convert(item)).value());
  return result;
}

/// What a call returns in place of throwing; the TypeScript side throws it.
val fault(const InputError& error);

/// Fields of an object whose types the TypeScript side has checked.
std::string text_at(const val& object, const char* name);
double number_at(const val& object, const char* name);
int int_at(const val& object, const char* name);
bool flag_at(const val& object, const char* name);
bool is_set(const val& object, const char* name);

}  // namespace noughts::bindings
