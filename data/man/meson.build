foreach page : ['reve.6.in', 'reve-cli.6.in']
  install_man(configure_file(input: page, output: '@BASENAME@', configuration: names))
endforeach
