#include "answers/problems.hpp"

#include "problems/ada.hpp"

namespace noughts::answers {
namespace {

Value choice_value(const Appraisal& choice) {
  return object({{"result", result_name(choice.result)},
                 {"right", cell_list(choice.keeping)},
                 {"unproven", cell_list(choice.unproven)}});
}

}  // namespace

Value ada_value(Result result) { return object({{"verdict", ada_verdict(result)}, {"result", result_name(result)}}); }

Value problem_case_value(Shape shape, const ProblemCase& problem_case) {
  return object({{"answer", problem_case.answer},
                 {"line", problem_case.line},
                 {"position", position_text(shape, problem_case.position)},
                 {"moves", cell_list(problem_case.moves)},
                 {"warning", text_or_null(problem_case.warning)},
                 {"choice", problem_case.choice ? choice_value(*problem_case.choice) : nullptr}});
}

Value generated_case_value(std::string_view input, std::string_view answer) {
  Value value = object({{"input", input}});
  if (!answer.empty()) value.set("answer", answer);
  return value;
}

}  // namespace noughts::answers
