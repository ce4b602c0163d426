#include "core/store/network_disks.h"

#include <mntent.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <memory>

namespace newsglass::store {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t fuse = 0x65735546;
constexpr std::array<std::uint32_t, 14> networkKinds{
    0x6969,     // NFS
    0x517B,     // SMB
    0xFF534D42, // CIFS
    0xFE534D42, // SMB 2 and 3
    0x5346414F, // OpenAFS
    0x6B414653, // The kernel's AFS
    0x00C36400, // Ceph
    0x73757245, // Coda
    0x0BD00BD0, // Lustre
    0x47504653, // GPFS
    0x19830326, // BeeGFS
    0x01161970, // GFS2
    0x7461636F, // OCFS2
    0xAAD7AAEA, // PanFS
};
/// FUSE's network drivers. They go by name, as FUSE also serves local disks such as NTFS and encrypted folders.
constexpr std::array<std::string_view, 13> networkDrivers{"blobfuse",      "ceph", "curlftpfs", "davfs", "gcsfuse",
                                                          "glusterfs",     "gvfs", "juicefs",   "kio",   "rclone",
                                                          "mountpoint-s3", "s3fs", "sshfs"};

/// The type of the innermost mount that holds `folder`, such as "fuse.sshfs".
std::string mountTypeOf(const fs::path& folder, const fs::path& mountTable) {
    const std::unique_ptr<FILE, int (*)(FILE*)> table(setmntent(mountTable.c_str(), "r"), endmntent);
    std::string type;
    std::size_t longest = 0;
    mntent mount{};
    std::array<char, 8192> text{};
    while (table && getmntent_r(table.get(), &mount, text.data(), text.size()) != nullptr) {
        const fs::path top = mount.mnt_dir;
        if (std::ranges::mismatch(top, folder).in1 == top.end() && top.native().size() >= longest) {
            longest = top.native().size();
            type = mount.mnt_type;
        }
    }
    return type;
}

} // namespace

bool isOnNetworkDisk(const fs::path& file, const fs::path& mountTable) {
    std::error_code ignored;
    fs::path place = fs::weakly_canonical(fs::absolute(file), ignored);
    struct statfs disk = {};
    while (statfs(place.c_str(), &disk) != 0 && place.has_relative_path()) {
        place = place.parent_path();
    }
    const auto kind = static_cast<std::uint32_t>(disk.f_type);
    if (kind != fuse) {
        return std::ranges::count(networkKinds, kind) > 0;
    }
    const std::string type = mountTypeOf(place, mountTable);
    return std::ranges::any_of(networkDrivers,
                               [&](std::string_view driver) { return type.find(driver) != std::string::npos; });
}

} // namespace newsglass::store
