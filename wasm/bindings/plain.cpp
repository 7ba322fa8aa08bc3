#include "bindings/plain.hpp"

namespace noughts::bindings {

Plain::Plain(std::nullptr_t) : value_(val::null()) {}
Plain::Plain(bool flag) : value_(flag) {}
Plain::Plain(double number) : value_(number) {}
Plain::Plain(std::string_view text) : value_(std::string(text)) {}

val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) result.set(field.name, field.value.value());
  return result;
}

val fault(const InputError& error) {
  return object({{"fault", error.message}, {"line", error.line != 0 ? Plain(error.line) : nullptr}});
}

std::string text_at(const val& object, const char* name) { return object[name].as<std::string>(); }
double number_at(const val& object, const char* name) { return object[name].as<double>(); }
int int_at(const val& object, const char* name) { return static_cast<int>(number_at(object, name)); }
bool flag_at(const val& object, const char* name) { return object[name].isTrue(); }
bool is_set(const val& object, const char* name) {
  const val field = object[name];
  return !field.isNull() && !field.isUndefined();
}

}  // namespace noughts::bindings
