#pragma once

#include "core/api/requests.h"

#include <CLI/CLI.hpp>

namespace newsglass {

/// Adds the what-if edits, which both programs take, and returns their options.
inline std::vector<CLI::Option*> addEditOptions(CLI::App& app, api::EditRequest& edits) {
    const auto repeated = [&](const std::string& name, auto& values, const std::string& help) {
        return app.add_option(name, values, help)->allow_extra_args(false);
    };
    const std::vector options{
        repeated("--without", edits.without, "Leave these articles out of the history")->delimiter(','),
        repeated("--add-click", edits.added, "Add clicks on these articles, as the latest")->delimiter(','),
        repeated("--move-click", edits.moved, "Move a click; place 1 is the latest")->type_name("ID PLACE"),
        repeated("--replace-click", edits.replaced, "Put another article in a click's place")->type_name("ID OTHER"),
        repeated("--edit", edits.edited, "Change an article's title, abstract, body, category or subcategory")
            ->type_name("ID FIELD TEXT"),
        repeated("--write", edits.written, "Add a candidate of your own, under a new id")->type_name("ID TITLE"),
        app.add_flag("--new-reader", edits.newReader, "Start from a reader without clicks"),
        repeated("--interests", edits.interests, "The categories that they declare")
            ->delimiter(',')
            ->needs("--new-reader")};
    for (CLI::Option* option : options) {
        option->group("What if");
    }
    return options;
}

} // namespace newsglass
