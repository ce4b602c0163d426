# newsglass_layer(NAME) makes the static library newsglass_NAME from every source below the calling folder.
#
# Its headers are included as "NAME/...", through a folder that holds nothing but a link to this layer. So only the
# targets that link the layer can include it, and an include against the layering fails to compile.
function(newsglass_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(newsglass_${name} STATIC ${sources})
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)
    target_include_directories(newsglass_${name} PUBLIC ${root})
endfunction()
