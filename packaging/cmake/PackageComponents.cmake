# CPack reads this once for each package, to learn which component joins the ordinary install.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
if(CPACK_GENERATOR STREQUAL "TGZ")
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Newsglass portable /)
else()
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Newsglass notices /)
endif()
