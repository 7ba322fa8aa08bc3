#pragma once

#include <CLI/CLI.hpp>

#include "text/error.hpp"

namespace noughts::cli {

/// A name, and its description in the second column.
inline std::string help_row(const std::string& name, const std::string& description) {
  constexpr std::size_t kColumn = 24;
  std::string row = "  " + name;
  row += row.size() < kColumn ? std::string(kColumn - row.size(), ' ') : concat({"\n", std::string(kColumn, ' ')});
  return concat({row, description, "\n"});
}

/// The help for the program or one command. CLI11's own layout depends on its version: from 2.5 it reflows the
/// examples, which then no longer run as printed.
inline std::string help_text(const CLI::App& app) {
  std::string usage = concat({"noughts ", app.get_parent() != nullptr ? app.get_name() : ""});
  usage += app.get_parent() != nullptr ? " [OPTIONS]" : "[OPTIONS] [COMMAND]";
  std::string positionals;
  std::string options;
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_group().empty()) continue;
    std::string name = option->get_name(false, true);
    if (option->get_positional()) {
      name = option->get_name(true);
      const std::string word = concat({name, option->get_expected_max() > 1 ? "..." : ""});
      usage += option->get_required() ? concat({" ", word}) : concat({" [", word, "]"});
    }
    if (option->get_items_expected_max() > 0 && !option->get_type_name().empty()) {
      name += concat({" ", option->get_type_name()});
    }
    if (option->get_required()) name += " REQUIRED";
    (option->get_positional() ? positionals : options) += help_row(name, option->get_description());
  }
  std::string commands;
  for (const CLI::App* command : app.get_subcommands({})) {
    commands += help_row(command->get_name(), command->get_description());
  }

  const auto section = [](std::string_view heading, const std::string& rows) {
    return rows.empty() ? "" : concat({heading, ":\n", rows, "\n"});
  };
  return concat({app.get_description(), "\nUsage: ", usage, "\n\n", section("Positionals", positionals),
                 section("Options", options), section("Commands", commands), app.get_footer(), "\n"});
}

}  // namespace noughts::cli
