# What `cmake --install` lays out, and CPack's two packages of it.
include(GNUInstallDirs)
set(libraries lib/newsglass)
set(shared share/newsglass)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/newsglass)

get_target_property(programs programs MANUALLY_ADDED_DEPENDENCIES)
install(TARGETS ${programs} DESTINATION libexec)
foreach(program IN LISTS programs)
    set_target_properties(${program} PROPERTIES INSTALL_RPATH $ORIGIN/../${libraries})
    # An RPATH, unlike a RUNPATH, also serves the libraries' own needs and Qt's plugins.
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

foreach(command IN LISTS programs ITEMS newsglass-fetch-torch)
    install(PROGRAMS launch.sh DESTINATION bin RENAME ${command})
    install(FILES man/${command}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
file(CONFIGURE OUTPUT torch-version CONTENT "${LibTorch_VERSION}\n")
install(FILES fetch_torch.py ${CMAKE_CURRENT_BINARY_DIR}/torch-version DESTINATION ${shared})

# The wheels' libraries, which no distribution has. Those for CUDA, another 2 GB, are left out.
cmake_path(GET LIBTORCH PARENT_PATH torch_wheels)
cmake_path(GET ARROW PARENT_PATH arrow_wheels)
file(GLOB carried ${LIBTORCH}/lib/libgomp*.so.* ${torch_wheels}/nvidia/cu13/lib/libcudart.so.* ${torch_wheels}/nvidia/cu13/lib/libcupti.so.*)
install(FILES ${ArrowWheel_ARROW} ${ArrowWheel_PARQUET} DESTINATION ${libraries})
# Outside the RPATH, which would beat the launcher's choice of another PyTorch.
install(FILES ${LibTorch_CPU_LIBRARY} ${LibTorch_C10_LIBRARY} ${carried} DESTINATION ${libraries}/torch/lib)
foreach(wheel ${torch_wheels}/torch ${torch_wheels}/nvidia_cuda_cupti ${torch_wheels}/nvidia_cuda_runtime ${arrow_wheels}/pyarrow)
    file(GLOB notices ${wheel}-*.dist-info/licenses/*)
    cmake_path(GET wheel FILENAME name)
    install(FILES ${notices} DESTINATION ${documents}/licences/${name})
endforeach()

install(FILES copyright ../LICENSE ../README.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})

if(NOT NEWSGLASS_WINDOW)
    return()
endif()

install(FILES desktop/newsglass.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/newsglass.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES desktop/org.newsglass.Newsglass.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/application.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME newsglass.svg)
# From train_demo.sh. Without it, the first start trains the demo.
install(FILES ${PROJECT_BINARY_DIR}/packaging/demo.newsglass DESTINATION ${shared} OPTIONAL)

# The tarball adds the component `portable`: what the .deb takes from Debian.
get_target_property(qt_core Qt6::Core LOCATION)
cmake_path(REPLACE_FILENAME qt_core qt6/plugins OUTPUT_VARIABLE qt_plugins)
configure_file(cmake/CarryDebian.cmake.in CarryDebian.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/CarryDebian.cmake COMPONENT notices EXCLUDE_FROM_ALL)
install(CODE "set(carry_qt ON)" COMPONENT portable EXCLUDE_FROM_ALL)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/CarryDebian.cmake COMPONENT portable EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/PackageComponents.cmake)
set(CPACK_PACKAGE_NAME newsglass)
set(CPACK_PACKAGE_CONTACT "The Newsglass maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows why a news recommender ranked what it ranked")
set(CPACK_PACKAGE_DESCRIPTION "A workbench that trains five published news recommenders and a baseline on a
click log, draws their forward passes, and checks each explanation by running
the model again. It holds a synthetic newspaper with all six already trained.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME newsglass-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${LIBTORCH}/lib)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libqt6svg6, qt6-qpa-plugins, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3-pip)
include(CPack)
