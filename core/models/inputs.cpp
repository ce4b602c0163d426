#include "core/models/inputs.h"

namespace newsglass {
namespace {

/// An item for each entry of one list of every query, with its place in that list.
std::vector<Item> entriesOf(const Pass& pass, std::vector<int> Query::* list, int Item::* place) {
    std::vector<Item> items;
    for (int query = 0; query < std::ssize(pass.queries); ++query) {
        int index = 0;
        for (const int article : pass.queries[query].*list) {
            items.push_back({.query = query, .article = article});
            items.back().*place = index++;
        }
    }
    return items;
}

std::vector<Item> numbered(std::size_t count, int Item::* number) {
    std::vector<Item> items(count);
    for (int index = 0; Item & item : items) {
        item.*number = index++;
    }
    return items;
}

} // namespace

namespace axis {

void appendWords(std::vector<Item>& items, const Inputs& inputs, Item item, Field field) {
    item.field = field;
    for (item.word = 0; item.word < std::ssize(inputs[item.article].words[field]); ++item.word) {
        items.push_back(item);
    }
}

std::vector<Item> wordsOf(const Pass& pass, Field field) {
    std::vector<Item> items;
    for (const Item& item : listArticles(pass)) {
        appendWords(items, pass.inputs, item, field);
    }
    return items;
}

std::vector<Item> split(const std::vector<Item>& items, std::span<const std::string_view> names) {
    std::vector<Item> parts;
    for (const Item& item : items) {
        for (int part = 0; part < std::ssize(names); ++part) {
            parts.push_back(item);
            parts.back().part = part;
            parts.back().name += (item.name.empty() ? "" : ", ") + std::string(names[part]);
        }
    }
    return parts;
}

std::vector<Item> listArticles(const Pass& pass) {
    return numbered(pass.inputs.size(), &Item::article);
}

std::vector<Item> listReaders(const Pass& pass) {
    return numbered(pass.queries.size(), &Item::query);
}

std::vector<Item> listClicks(const Pass& pass) {
    return entriesOf(pass, &Query::history, &Item::click);
}

std::vector<Item> listCandidates(const Pass& pass) {
    return entriesOf(pass, &Query::candidates, &Item::candidate);
}

} // namespace axis
} // namespace newsglass
