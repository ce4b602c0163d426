#include "core/text/language/model_files.h"

#include "core/text/language/model_config.h"

#include <fstream>

namespace newsglass::language {

void refuse(const std::string& name, const std::string& cause) {
    throw Error("The language model " + name + " cannot be used: " + cause + ".");
}

ModelFiles gatherModel(std::string name, const std::function<std::string(std::string_view path)>& read) {
    ModelFiles files{std::move(name)};
    for (const auto& [path, bytes] : modelFiles) {
        if (bytes == &ModelFiles::weights) {
            readConfig(files);
        }
        if (bytes != &ModelFiles::tokeniser || files.vocabulary.empty()) {
            files.*bytes = read(path);
        }
    }
    if (files.weights.empty()) {
        refuse(files.name, "it has no model.safetensors, the only format of weights that is read");
    }
    return files;
}

std::string readModelFile(const std::filesystem::path& file) {
    if (!std::filesystem::is_regular_file(file)) {
        return {};
    }
    const std::size_t size = std::filesystem::file_size(file);
    if (size > largestModelFile) {
        throw Error(file.string() + " is larger than the limit of 2 GiB.");
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw Error("Cannot read " + file.string() + ".");
    }
    return bytes;
}

ModelFiles readModelFolder(const std::filesystem::path& folder, std::string name) {
    return gatherModel(std::move(name), [&](std::string_view path) { return readModelFile(folder / path); });
}

} // namespace newsglass::language
