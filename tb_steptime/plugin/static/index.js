var we,Ia,Zi,Cn,Ki,$s,Fa,Rs,za,Ji,ji,Ha,Qo=Symbol.for("pv"),Es={},As=[],Np=/^m(i|n|o|s|text|space)$/,Va=Array.isArray,Wa=As.slice,Un=Object.assign;function Bn(e){e&&e.parentNode&&e.remove()}function Ps(e,t,n,o,s){var i={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Qo,__v:s||++Ia,__i:-1,__u:0};return!s&&we.vnode&&we.vnode(i),i}function te(e){return e.children}function Ms(e,t){this.props=e,this.context=t,this.__g=0}function qn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&qn(e.__,e.__i+1)}function Yi(e){(8&e.__g||(e.__g|=8,Cn.push(e),$s++))&&Ki==we.debounceRendering||((Ki=we.debounceRendering)||queueMicrotask)(Ba)}function Ba(){try{for(var e,t,n,o,s,i,a,c=1;Cn.length;)if(we.__k&&we.__k(),Cn.length>c&&Cn.sort(Fa),e=Cn.shift(),c=Cn.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,i=[],a=[],(n=Un({constructor:Qo},t)).__v=t.__v+1,we.vnode&&we.vnode(n),Qi(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,i,o||qn(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Ka(i,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{($s=Cn.length)&&(Ki||queueMicrotask)(Ba)}}function Ua(e,t,n,o,s,i,a,c,l,p,d){var m,b,g,y,x,k,L,_=o.__k||As;for(Va(t)||(t=[t]),l=Op(n,t,_,l,k=t.length),m=0;m<k;m++)(g=n.__k[m])!=null&&(b=~g.__i&&_[g.__i]||Es,g.__i=m,L=Qi(e,g,b,s,i,a,c,l,p,d),y=g.__e,(b.ref!=g.ref||8&b.__u)&&(b.ref&&Xi(b.ref,null,g,b),g.ref&&d.push(g.ref,g.__c||y,g)),x=x||y,!(4&g.__u)||g.__v&&l&&l==b.__e&&typeof g.type=="function"?typeof g.type=="function"&&L!==void 0?l=L:y&&(l=y.nextSibling):l=qa(g,l,e,!b.__v),b.__&&(b.__=b.__e=null),g.__u&=-21);return n.__e=x,l}function Op(e,t,n,o,s){var i,a,c,l,p,d,m,b,g,y=n.length,x=y,k=0,L=0,_=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[i]=Ps(null,a):Va(a)?a=_[i]=Ps(te,{children:a}):a.constructor===Qo&&a.__b?a=_[i]=Ps(a.type,a.props,a.key,a.ref,a.__v):_[i]=a,l=i+k,a.__=e,a.__b=e.__b+1,c=null,~(p=a.__i=Dp(a,n,l,x))&&(x--,(c=n[p])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,p==l-1?k--:p==l+1?k++:p!=l&&(p>l?k--:k++,L=1)):(~p||(s>y?k--:s<y&&k++),typeof a.type!="function"&&(a.__u|=4))):_[i]=null;if(L){for(d=[],m=[],i=0;i<s;i++)if((a=_[i])&&16&a.__u){for(k=0,b=d.length;k<b;)d[g=k+b>>1]<a.__i?k=g+1:b=g;d[k]=a.__i,m[i]=k+1}for(k=d.length;i--;)m[i]&&(m[i]==k?k--:_[i].__u|=4)}if(x)for(i=0;i<y;i++)!(c=n[i])||2&c.__u||(c.__e==o&&(o=qn(c)),er(c,c));return o}function qa(e,t,n,o){var s,i,a,c,l;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=qa(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=qn(e))&&!t.parentNode&&(t=null),c=e.__e,l=t;l&&l.nodeType==8;)l=l.nextSibling;for(c!=l&&(!o&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Dp(e,t,n,o){var s,i=e.key,a=e.type,c=t[n],l=c&&!(2&c.__u);if(c===null&&i==null||l&&i==c.key&&a==c.type)return n;if(o>(l?1:0)){for(s=n-1;s>=0;s--)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<t.length;s++)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function Da(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ts(e,t,n,o,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Da(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Da(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=ji[t]||(ji[t]=Ip(t)),(e.__a||(e.__a={}))[t]=Ji,i=t!=(t=t.replace(za,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Ip(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Rs]==null)t[Rs]=Ji++;else if(t[Rs]<this.__a[e])return;return n(we.event?we.event(t):t)}}}function Qi(e,t,n,o,s,i,a,c,l,p){var d,m,b,g,y,x,k,L,_,M,P,z,T,A,C,V,$,S,D=t.type;if(t.constructor!==Qo)return null;128&n.__u&&(l=32&n.__u,d=n.__c.__z)&&(t.__u|=l,m=i=[],d.nodeType==8?c=Ls(d,i):i.push(d),c=i[0]||c),(d=we.__b)&&d(t);e:if(typeof D=="function"){b=a.length;try{if(L=t.props,_=(d=D.prototype)&&d.render,M=(d=D.contextType)&&o[d.__c],P=d?M?M.props.value:d.__:o,(g=n.__c)?(t.__c=g,2&g.__g&&(g.__g|=1)):(_?t.__c=g=new D(L,P):(t.__c=g=new Ms(L,P),g.constructor=D,g.render=zp),M&&M.sub(g),g.state||(g.state={}),g.__n=o,g.__g|=8,g.__h=[],g.__k=[]),_&&(g.__s||(g.__s=g.state),D.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=Un({},g.__s)),Un(g.__s,D.getDerivedStateFromProps(L,g.__s)))),y=g.props,x=g.state,g.__v=t,n.__c){if(L!==y&&_&&!D.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(L,P),t.__v==n.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&g.shouldComponentUpdate(L,g.__s,P)===!1){t.__v!=n.__v&&(g.props=L,g.state=g.__s,g.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(O){O&&(O.__=t)}),As.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&a.push(g),c=qn(n);break e}g.componentWillUpdate&&g.componentWillUpdate(L,g.__s,P),_&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,x,k)})}else _&&!D.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),_&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=P,g.props=L,g.__P=e,g.__g&=-5,z=we.__r,T=_?1:25;do g.__g&=-9,z&&z(t),d=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--T);_&&(As.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(o=Un({},o,g.getChildContext())),_&&n.__c&&g.getSnapshotBeforeUpdate&&(k=g.getSnapshotBeforeUpdate(y,x)),A=d&&d.type===te&&d.key==null?d.props.children:d,L.__P&&(d=c,s=(e=L.__P).namespaceURI,l=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(O){O&&er(O,O)}),n.__k=null),c=n.__k&&qn(n,0)),c=Ua(e,A,t,n,o,s,i,a,c,l,p),L.__P&&(t.__e=null,c=d),t.__u&=-161,m&&m.some(Bn),g.__h.length&&a.push(g),1&g.__g&&(g.__g&=-4)}catch(O){if(a.length=b,t.__v=null,l||i)if(O&&O.then){if(t.__u|=128|l,i){for(~($=i.indexOf(c||void 0))||($=i.length);(S=i[$-1])&&S.nodeType==8;)$--;for(;$<i.length;$++)if(S=i[$])if(i[$]=null,C){if(S==V)break}else{if(S.nodeType!=8)break;S.data.startsWith("$s")&&(V=Ls(C=S))}}if(!C){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;C=c}(d=Ls(C=t.__c.__z||(t.__c.__z=C)))?(t.__e=C,c=d):t.__e=c,c=c&&c.nextSibling}else i&&i.some(Bn);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(K){K&&(K.__=t)}),O&&O.then||Ga(t),(d=n.__c)&&d.__v!=t&&((t.__c=d).__v=t),we.__e(O,t,n)}}else c=t.__e=Fp(n.__e,t,n,o,s,i,a,l,p,e);return(d=we.diffed)&&d(t),c}function Ls(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Ga(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ga))}function Ka(e,t,n){for(var o=0;o<n.length;)Xi(n[o++],n[o++],n[o++]);we.__c&&we.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){we.__e(i,s.__v)}})}function Fp(e,t,n,o,s,i,a,c,l,p){var d,m,b,g,y,x,k,L,_=n.props||Es,M=t.props,P=t.type;if(P=="svg"?s="http://www.w3.org/2000/svg":P=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((y=i[d])&&(P?y.localName==P:y.nodeType==3)){e=y,i[d]=null;break}}if(!e){if(L=p.ownerDocument||document,!P)return L.createTextNode(M);e=L.createElementNS(s,P,M.is?M:p),c&&(we.__m&&we.__m(t,i),c=!1),i=null}if(P){if(p=P=="template"&&e.content||e,i=P=="textarea"&&M.defaultValue!=null?null:i&&Wa.call(p.childNodes),!c&&i)for(_={},d=0;d<e.attributes.length;d++)_[(y=e.attributes[d]).name]=y.value;for(d in _)y=_[d],d=="dangerouslySetInnerHTML"?b=y:d=="children"||d in M||d=="value"&&"defaultValue"in M||d=="checked"&&"defaultChecked"in M||Ts(e,d,null,y,s);for(d in M)y=M[d],d=="children"?g=y:d=="dangerouslySetInnerHTML"?m=y:d=="value"?x=y:d=="checked"?k=y:c&&typeof y!="function"||_[d]===y||Ts(e,d,y,_[d],s);m?(c||b&&(m.__html==b.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(b&&(e.textContent=""),(P=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Np.test(P))&&(s="http://www.w3.org/1999/xhtml"),Ua(p,g,t,n,o,s,i,a,i?i[0]:n.__k&&qn(n,0),c,l),i&&i.some(Bn)),c&&P!="textarea"||(d="value",P=="progress"&&x==null?e.removeAttribute(d):x==null||x===e[d]&&(P!="progress"||x)||Ts(e,d,x,_[d],s),d="checked",k!=null&&k!=e[d]&&Ts(e,d,k,_[d],s))}else _===M||c&&e.data==M||(e.data=M);return e}function Xi(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){we.__e(s,n)}}function er(e,t,n){var o,s,i,a;if(we.unmount&&we.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Xi(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(c){we.__e(c,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&er(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=Ls(o,i=[]))&&(o==e.__e&&i.some(Bn),Bn(s),Bn(o)),Bn(e.__e)),e.__e=e.__c=e.__=null}function zp(e,t,n){return this.constructor(e,n)}function ja(e,t){var n,o,s,i;we.__&&we.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=Ps(te,{children:[e]}),s=[],i=[],Qi(t,t.__k,o||Es,Es,t.namespaceURI,o?null:t.firstChild?Wa.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,i),Ka(s,t.__k,i),t.__k.props.children=null}function Ns(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&o.forEach(function(a){a.__g|=4,Yi(a)})},this.sub=function(i){o.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){o.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+Ha++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}we={__e:function(e,t,n,o){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){e=c}}throw $s=0,e}},Ia=0,Zi=function(e){return e!=null&&e.constructor===Qo},Ms.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Un({},this.state)),typeof e=="function"&&(e=e(Un({},n),this.props)),e&&(Un(n,e),this.__v&&(t&&this.__k.push(t),Yi(this)))},Ms.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Yi(this))},Ms.prototype.render=te,Cn=[],$s=0,Fa=function(e,t){return e.__v.__b-t.__v.__b},Rs=Symbol(),za=/(PointerCapture)$|Capture$/i,Ji=0,ji={},Ha=0;var Ya='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var ol,at,Za,tr=Object.is,es=0,sl=[],Os=[],ot=we,Ja=ot.__r,Qa=ot.diffed,Xa=ot.__c,el=ot.unmount;function Co(e){var t=ol++;ot.__h&&ot.__h(at,t,es||e),es=0;var n=at.__H||(at.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function ce(e){return es=1,Vp(ll,e)}function Vp(e,t,n){var o,s=Co(2);return s.t=e,s.__c||(s.__=[n?n(t):ll(void 0,t),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);tr(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=at,at.__f||(at.__f=!0,at.shouldComponentUpdate=(o=at.shouldComponentUpdate,function(i,a,c){var l=this.__H;if(!l)return!0;var p=!1,d=this.props!=i;if(l.__.some(function(b){b.__N&&(p=!0,tr(b.__[0],b.__N[0])||(d=!0))}),o){var m=o.call(this,i,a,c);return p?m||d:m}return!p||d}))),s.__}function Kt(e,t){var n=Co(3);!ot.__s&&or(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,at.__H.__h.push(n))}function an(e,t){var n=Co(4);!ot.__s&&or(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,at.__h.push(n))}function xt(e){return es=5,Tn(function(){return{current:e}},[])}function Tn(e,t){var n=Co(7);return or(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function il(e,t){return es=8,Tn(function(){return e},t)}function Re(e){var t=at.context[e.__c],n=Co(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(at)),t.props.value):e.__}function rl(e){var t=Co(10),n=ce();return t.__=e,at.componentDidCatch||(at.componentDidCatch=function(o,s){t.__&&t.__(o,s),n[1](o)}),[n[0],function(){return n[1]()}]}function al(e){for(var t,n=[],o=function(){try{Xo(t)}catch(s){e?ot.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Os.shift();)o();Os=n}function Wp(){var e;do for(al(1);e=sl.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Xo),t.__h.some(nr),t.__h=[]}catch(n){t.__h=[],ot.__e(n,e.__v)}}while(Os.length)}ot.__k=al,ot.__r=function(e){Ja&&Ja(e);var t=e.__c,n=t.__H;n&&(at==t?t.__h=[]:(n.__h.some(Xo),n.__h.some(nr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),at=t,ol=0},ot.diffed=function(e){Qa&&Qa(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&nl(sl.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),at=null},ot.__c=function(e,t){t.some(function(n){try{n.__h.some(Xo),n.__h=n.__h.filter(function(o){return!o.__||nr(o)})}catch(o){n.__h=[function(){throw o}]}}),Xa&&Xa(e,t)},ot.unmount=function(e){el&&el(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,nl(Os.push(s))}else Xo(s)}catch(i){t=i}}),o.__H=void 0,t&&ot.__e(t,o.__v))};var tl=typeof requestAnimationFrame=="function";function Bp(e){var t=function(){clearTimeout(n),tl&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=tl&&requestAnimationFrame(t)}function nl(e){e!=1&&Za==ot.requestAnimationFrame||((Za=ot.requestAnimationFrame)||Bp)(Wp)}function Xo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function nr(e){e.__c=e.__()}function or(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!tr(n,e[o])})}function ll(e,t){return typeof t=="function"?t(e):t}var Rn=["train","eval","predict"],ir=["runs","step","compare","ranks","ops"],rr=["name","start time","step time","throughput","gain"],ar=["phases","lines","slowest","resources","wall","setting"],Up={view:ir,mode:Rn,clock:["device","host"],scale:["milliseconds","shares"],sort:rr,order:["ascending","descending"],axis:["steps","wall time"],detail:ar,spikes:["fit"],kind:["ops","kernels"],frames:["all"]},qp=["first","last","step","rank","warmup"],Gp=["run","filter","hidden","baseline","candidate","metric","phase","lines","gap"],Kp=["op","by","box","span"],sr="p.steptime.",Ge={first:void 0,last:void 0},Pn={...Ge,step:void 0,rank:void 0,metric:void 0,lines:void 0,gap:void 0,box:void 0,span:void 0};function lr(e){return/^(\d{1,15}|\d{1,3}([,_\s]\d{3}){1,4})$/.test(e.trim())?Number(e.replace(/\D/g,"")):void 0}function cr(e){let t=new URLSearchParams(e.replace(/^#/,"")),n={},o=[],s=(l,p)=>{let d=t.get(sr+l);n[l]=d?p(d):void 0,d&&n[l]===void 0&&o.push(`${l}=${d}`)};for(let[l,p]of Object.entries(Up))s(l,d=>p.find(m=>m===d));for(let l of qp)s(l,lr);for(let l of[...Gp,...Kp])s(l,String);let i=n,{first:a=0,last:c=a}=i;return a<=c?{viewState:i,refused:o}:{viewState:{...i,...Ge},refused:[...o,`first=${a} with last=${c}`]}}function cl(e,t){let n=e.replace(/^#/,"").split("&"),o=Object.entries(t).filter(([,s])=>s!==void 0&&s!=="");return[...n.filter(s=>s&&!s.startsWith(sr)),...o.map(([s,i])=>`${sr}${s}=${encodeURIComponent(i)}`)].join("&")}function Ds(e,t,n){if(!n||e<=n.first&&t>=n.last)return Ge;let o=s=>Math.min(Math.max(s,n.first),n.last);return{first:o(e),last:o(t)}}var Rt=window.frameElement?window.parent:window,ur="steptime-reload";window.frameElement&&Object.assign(window.frameElement,{reload:()=>window.dispatchEvent(new Event(ur))});function ul(e){return window.addEventListener(ur,e),()=>window.removeEventListener(ur,e)}function pl(){return!document.hidden&&(window.frameElement?.getBoundingClientRect().height??1)>0}function fl(){let[e]=ce(()=>matchMedia("(prefers-color-scheme: dark)")),t=()=>Rt===window?e.matches:Rt.document.body.classList.contains("dark-mode"),[n,o]=ce(t);return Kt(()=>{let s=()=>o(t()),i=new MutationObserver(s);return i.observe(Rt.document.body,{attributeFilter:["class"]}),e.addEventListener("change",s),()=>{i.disconnect(),e.removeEventListener("change",s)}},[]),document.documentElement.classList.toggle("dark",n),n}function jp(e,t){let n=new URL(Rt.location.href);n.hash=cl(n.hash,e);try{Rt.history[t?"pushState":"replaceState"](Rt.history.state,"",n)}catch{}}function dl(){let[e,t]=ce(()=>cr(Rt.location.hash)),n=xt(e),o=i=>{n.current=i,t(i)};Kt(()=>{let i=()=>Rt===window||Rt.location.hash.startsWith("#steptime"),a=()=>i()&&o(cr(Rt.location.hash));return Rt.addEventListener("hashchange",a),()=>Rt.removeEventListener("hashchange",a)},[]);let s=il(i=>{let{viewState:a,refused:c}=n.current,l={...a,...i},p=(l.view??"runs")!==(a.view??"runs");jp(l,p),o({viewState:l,refused:p?[]:c})},[]);return[e,s]}var pr=Ns({viewState:{mode:"train"},go:()=>{},about:{},isGone:!1,dark:!1});function Y(){return Re(pr)}var Yp=Symbol.for("pv"),Zp=0;function r(e,t,n,o,s,i){t||(t={});var a,c,l=t;if("ref"in l&&typeof e!="function")for(c in l={},t)c=="ref"?a=t[c]:l[c]=t[c];var p={type:e,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Yp,__v:--Zp,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),we.vnode&&we.vnode(p),p}function Ee({children:e}){return r("p",{class:"notice",role:"status",children:e})}function fr({children:e}){let[t,n]=rl();return t?r(Ee,{children:["This part cannot be shown, because of a fault in tb_steptime (",String(t),")."," ",r("button",{type:"button",class:"link",onClick:n,children:"Try again"})]}):r(te,{children:e})}function Pt({children:e,isLoading:t,look:n="cards"}){return r("div",{class:n,"aria-busy":t,children:[e].flat().map((o,s)=>Zi(o)&&r(fr,{children:o},s))})}function ln({children:e}){return r("p",{class:"quiet wide loading",children:e})}var ml=300;function hl(){let[e,t]=ce();if(Kt(()=>{let a,c=()=>{clearTimeout(a),t(void 0)},l=({target:b,type:g})=>{c();let y=b instanceof Element?b.closest("[data-hint]"):null,x=y?.getAttribute("data-hint");!y||!x||g==="focusin"&&!y.matches(":focus-visible, :has(:focus-visible)")||(a=setTimeout(()=>t({text:x,box:y.getBoundingClientRect()}),g==="mouseover"?350:50))},m=Object.entries({mouseover:l,focusin:l,focusout:c,wheel:c,mousedown:c,click:b=>b.target.closest?.(".term, .ledger-bar, .pair")&&l(b),keydown:b=>b.key==="Escape"&&c()});for(let[b,g]of m)document.addEventListener(b,g,{passive:!0});return()=>{for(let[b,g]of m)document.removeEventListener(b,g)}},[]),!e)return null;let{box:n,text:o}=e,s=Math.max(8,Math.min(n.left,innerWidth-ml-8)),i=n.bottom+120<innerHeight?{top:`${n.bottom+6}px`}:{bottom:`${innerHeight-n.top+6}px`};return r("div",{class:"hint",role:"tooltip",style:{left:`${s}px`,maxWidth:`${ml}px`,...i},children:o})}function Ke({hint:e,children:t}){return r("button",{type:"button",class:"term","data-hint":e,"aria-description":e,children:t})}var Is=new Map([["data",{colour:"#e69f00",meaning:"Waiting for the next batch. Loading that a prefetch hides is not in it."}],["transfer",{colour:"#e6d93a",meaning:"Copying the batch to the device."}],["forward",{colour:"#56b4e9",meaning:"The forward pass, with the loss."}],["backward",{colour:"#0072b2",meaning:"Computing the gradients."}],["optimizer",{colour:"#009e73",meaning:"Updating the weights."}],["communication",{colour:"#cc79a7",meaning:"Exchange between ranks that compute does not hide."}],["compute",{colour:"#6f63c4",meaning:"Forward, backward and optimizer, where they cannot be told apart."}]]),Jp=new Map([["callbacks","The trainer's callbacks, on the training thread."],["checkpoint","Saving the model."],["logging","Logging metrics."],["profiler","Starting and stopping a profiler."],["validation","Evaluating the model, outside any eval step."],["compile","Tracing and compiling the model, in some cases with its first run."]]),dr={colour:"#b4b9bf",meaning:"The rest of the step: time in no phase."},gl=["#b84a00","#882255","#8fae4a","#7fd1c3","#aa4499","#ee99aa","#7a5c2e","#3d5a80"],ts=class{constructor(t){let n=new Set(t);this.custom=[...n].filter(o=>!Is.has(o)&&o!=="other").sort(),this.names=[...Is.keys(),...this.custom,"other"].filter(o=>n.has(o))}colour(t){return t==="other"?dr.colour:Is.get(t)?.colour??gl[this.custom.indexOf(t)%gl.length]??dr.colour}ink(t){let n=o=>(Number.parseInt(this.colour(t).slice(o,o+2),16)/255)**2.2;return .2126*n(1)+.7152*n(3)+.0722*n(5)>.18?"#000":"#fff"}},Pe=Ns(new ts([]));function Fs(e){return e==="other"?dr.meaning:Is.get(e)?.meaning??Jp.get(e)??"A phase named by the training code."}var Qp=new Intl.Collator("en",{numeric:!0}).compare;function Hs(e){return new Set(e.hidden?.split("\0"))}function wl(e,t){if(e.toLowerCase().includes(t.toLowerCase()))return!0;try{return new RegExp(t,"i").test(e)}catch{return!1}}function zs(e,t){return e.summary?.rates.find(([n])=>n===t)?.[1]}function mr(e){return[...new Set(e.flatMap(t=>t.summary?.rates.map(([n])=>n)??[]))].sort()}function hr({sort:e="name",order:t}){return t?t==="descending":e!=="name"}function bl(e,t){let{sort:n="name"}=t,o=hr(t)?-1:1;if(n==="name")return o>0?e:[...e].reverse();let s=e.some(l=>l.summary?.samples_per_second!=null),i=l=>e.filter(p=>zs(p,l)!==void 0).length,[a]=mr(e).sort((l,p)=>i(p)-i(l)),c={"start time":l=>l.began||null,"step time":l=>l.summary?.mean,throughput:l=>s?l.summary?.samples_per_second:zs(l,a),gain:l=>l.top&&(l.top.gain??1)};return[...e].sort((l,p)=>gr(c[n](l),c[n](p),o))}function gr(e,t,n){return e==null||t==null?+(e==null)-+(t==null):n*(typeof e=="number"&&typeof t=="number"?e-t:Qp(String(e),String(t)))}function _l(e,t){let n=d=>d.name.replace(/(^|\/)attempt-\d+_*(?=\/|$)/,"").replace(/^\//,"")||".",o=t.filter(d=>d.name!==e.name),s=d=>n(d)===n(e)&&d.is_earlier!==e.is_earlier,i=o.find(s);if(i)return e.is_earlier?[e.name,i.name]:[i.name,e.name];let a=d=>!!d.summary?.sources.includes("traced"),c=o.filter(d=>!d.is_earlier&&a(d)===a(e)),l=[...c.length?c:o].sort((d,m)=>d.began-m.began),p=l.filter(d=>d.began<e.began).at(-1);return p?[p.name,e.name]:l[0]&&[e.name,l[0].name]}function hn(e,t){let n=Object.entries(t).filter(([,s])=>s!==void 0),o=new URLSearchParams(n.map(([s,i])=>[s,String(i)]));return o.sort(),`./${e}?${o}`}var vl=document.getElementById("steptime-replies")?.textContent,xl=vl?JSON.parse(vl):void 0,ns=xl&&new Map(xl.map(([e,t,n])=>[hn(e,t),n])),de=ns!==void 0;function gn(e,t){return ns?.has(hn(e,t))??!0}async function yl(e,t){if(ns){if(!ns.has(e))throw new Error("this report does not hold it. Open the logs in TensorBoard to see it");return JSON.stringify(ns.get(e))}let n=await fetch(e,{signal:t}),o=await n.text();if(!n.ok)throw new Error(o.slice(0,200)||n.statusText);return o}var Xp=3e3,ef=300;function je(e,t,n){let[o,s]=ce({}),i=Y().isGone&&t?.run!==void 0,a=t&&hn(e,t),c=({asked:p})=>p!==void 0&&hn(e,p)===a;an(()=>{if(!a||i)return;let p=new AbortController,d=!1,m,b=async()=>{if(!(d||p.signal.aborted)){d=!0;try{let x=await yl(a,p.signal),k=JSON.parse(x);!p.signal.aborted&&x!==m&&s({data:k,asked:t}),n?.(k)&&setTimeout(b,ef),m=x}catch(x){let k=x instanceof Error?x.message:String(x);p.signal.aborted||s(L=>({...c(L)&&L,asked:t,error:k})),m=void 0}d=!1}};b();let g=setInterval(()=>!de&&pl()&&b(),Xp),y=ul(b);return()=>{p.abort(),clearInterval(g),y()}},[a,i]);let l=c(o);return i?{...l&&o,error:void 0,isLoading:!1}:{...o,error:l?o.error:void 0,isLoading:a!==void 0&&!l}}var Gn="not measured",kl=[];function H(e,t=0){return kl[t]??=new Intl.NumberFormat("en-US",{minimumFractionDigits:t,maximumFractionDigits:t}),kl[t].format(e).replace(/^-(?=[0.]*$)/,"")}function Mt(e){return H(e*1e3,e<.001?3:2)}function X(e){return e<1?`${Mt(e)} ms`:e<120?`${H(e,2)} s`:e<7200?`${H(e/60,1)} min`:`${H(e/3600,1)} h`}function Ie(e,t=1){return`${H(e*100,t)}%`}function We(e,t){return`${H(e)} ${t}${e===1?"":"s"}`}function ht(e){let t=Math.abs(e);return t>0&&t<.1?String(Number(e.toPrecision(2))):H(e,t>=100?0:2)}function cn(e,t){return t==="seconds"?X(e):t==="bytes"?tf(e):t==="fraction"?Ie(e):`${ht(e)} ${t}`.trimEnd()}function Vs(e){let t=Math.min(Math.max(Math.floor(Math.log10(e)/3),2),6);return`${ht(e/1e3**t)} ${"MGTPE"[t-2]}FLOP`}function Sl(e){return e<120?`${H(e)} s ago`:e<2*86400?`${X(e)} ago`:`${H(e/86400)} days ago`}function To(e){let t=Mt(Math.abs(e));return t===Mt(0)?t:`${e<0?"\u2212":"+"}${t}`}function tf(e){return e<1e9?`${H(e/1e6)} MB`:`${H(e/1e9,2)} GB`}function Kn(e){let t=n=>Number(n.toPrecision(4));return e&&e<.001?`${t(e*1e6)} \xB5s`:e<1?`${t(e*1e3)} ms`:`${t(e)} s`}function Ws(e){if(e>=100)return["over","99%","of the time"];let t=e<1.2?2:e<10?1:0;return["at most",`${H(Math.ceil(e*10**t-1e-6)/10**t,t)}\xD7`,"faster"]}function Bs(e){return typeof e=="string"?e||'""':JSON.stringify(e)}function Us({mode:e,step:t,first:n,last:o},s){return!s||(t??n??o)===void 0?`all ${e} steps`:s.first===s.last?`${e} step ${H(s.first)}`:`${e} steps ${H(s.first)} to ${H(s.last)}`}function jt(e,t){let n={traced:"taken from a trace",estimated:"partly estimated from samples"},o=`${e.map(s=>n[s]??s).join(" and ")}, on the ${t} clock.`;return o.charAt(0).toUpperCase()+o.slice(1)}function Be({name:e,plain:t}){let n=Re(Pe);return e==="total"?r("span",{children:"total"}):r("span",{class:"phase-name",children:[r("i",{style:{background:n.colour(e)}}),t?e:r(Ke,{hint:Fs(e),children:e})]})}function os({parts:e,scale:t,basis:n,thin:o}){let s=Re(Pe),i=wr(e);return r("span",{class:o?"bar thin":"bar",style:{width:`${t?i/t*100:100}%`},children:e.map(([a,c])=>c?r("span",{class:"segment","data-hint":`${a}: ${Mt(c)} ms, ${Ie(c/i)} of the step. ${Fs(a)} ${n}`,style:{width:`${c/i*100}%`,background:s.colour(a),color:s.ink(a)},children:[!o&&r("span",{class:"segment-ms",children:[Mt(c)," ms"]}),!o&&r("span",{class:"segment-share",children:Ie(c/i,0)})]},a):null)})}function wr(e){return e.reduce((t,[,n])=>t+(n??0),0)}function Ro({names:e}){let t=new Set(e);return Re(Pe).names.filter(o=>t.has(o)).map(o=>r(Be,{name:o},o))}function Cl({bars:e,basis:t}){let n=Math.max(...e.map(([,o])=>wr(o)));return r("div",{class:"pair",children:e.map(([o,s])=>[r("span",{children:o},"label"),r(os,{parts:s,scale:n,basis:t},"bar"),r("b",{children:[Mt(wr(s))," ms"]},"total")])})}function qs({name:e,change:t,scale:n}){let o=n?Math.abs(t)/n*50:0,s=Re(Pe).colour(e);return r("span",{class:"change",children:r("i",{style:{width:`${o}%`,left:`${t<0?50-o:50}%`,background:s}})})}function nf(e){if(typeof e!="string")return e==null?"":String(Number(e.toPrecision(15)));let t=/^(\s*[=+\-@]|[\t\r])/.test(e)?`'${e}`:e;return/[,";\t\r\n]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function of(e){return`${e.map(t=>t.map(nf).join(",")).join(`
`)}
`}function Tl(...e){return`${e.flatMap(n=>n.slice(-120).match(/[\p{L}\p{N}_]+(\.\d+)?/gu)??[]).join("-")}.csv`}function Rl(e,t){let n=`\uFEFF${of(t)}`,o=document.createElement("a");o.href=URL.createObjectURL(new Blob([n],{type:"text/csv"})),o.download=e,o.click(),setTimeout(()=>URL.revokeObjectURL(o.href),6e4)}function br({title:e,csv:t,subject:n,zooms:o}){let{run:s="",mode:i,rank:a,view:c,step:l,first:p,last:d}=Y().viewState,m=c==="step"?`step ${l}`:o&&p!==void 0?`steps ${p} to ${d??"end"}`:"",b=[s,a===void 0||c==="ranks"?"":`rank ${a}`,i,m],g=Tl(...n?[n]:b,e.toLowerCase());return t?r("button",{type:"button",class:"link","aria-label":`Download ${e} as CSV`,onClick:()=>Rl(g,t()),children:"CSV"}):null}function ue(e){let{title:t,about:n,actions:o,wide:s,children:i}=e;return r("section",{class:s?"card wide":"card","aria-label":t,children:[r("header",{children:[r("h2",{children:t}),r("span",{class:"quiet",children:n}),o,r(br,{...e})]}),i]})}function Gs(e){requestAnimationFrame(()=>{let t=document.getElementById(e);t?.scrollIntoView({block:t.offsetHeight>innerHeight-100?"start":"center"}),t?.focus({preventScroll:!0}),t?.animate([{boxShadow:"0 0 0 3px #f57c00"},{boxShadow:"none"}],1500)})}function Yt({label:e,options:t,value:n,onChange:o}){return r("label",{class:"select",children:[r("span",{class:"quiet",children:e}),r("select",{"aria-label":e,value:n,onChange:s=>o(s.currentTarget.value),children:t.map(s=>r("option",{value:s,children:s},s))})]})}function ss(e,t=1,n=""){return(o,s,i)=>{let a=(c,l)=>(p=>p==null?null:l(p))(i(c));return{title:o,hint:s,unit:n,value:c=>a(c,l=>l*t),show:c=>a(c,e)??"\u2013"}}}var pe=ss(Mt,1e3),Lt=ss(X,1," (s)"),gt=ss(e=>H(e,Number.isInteger(e)?0:1)),_r=ss(ht),Po=ss(Ie,100," (%)");function se(e,t,n,o){return{title:e,hint:o,value:t,show:n??t,look:"text"}}var sf=100;function xe({columns:e,rows:t,footer:n,basis:o="",sortable:s,look:i="",opener:a,onPoint:c,lead:l,empty:p,children:d,...m}){let{viewState:b,go:g}=Y(),[,y,x]=/^([+-])(.+)/.exec(b.by?.replace(m.title,"")??"")??[],k=s&&x?{title:x,down:y==="-"}:void 0,L=({title:S,down:D})=>g({by:`${m.title}${D?"-":"+"}${S}`}),[_,M]=ce(sf),P=e.find(S=>S.title===k?.title)?.value,z=P?[...t].sort((S,D)=>gr(P(S),P(D),k?.down?-1:1)):t,T=e.filter(S=>S.value),A=()=>[T.map(S=>S.title+(S.unit??"")),...[...z,...n?[n]:[]].map(S=>T.map(D=>D.value?.(S)))],C=S=>S.hint&&`${S.hint} ${S.look==="text"?"":o}`.trim(),V=(S,D)=>r("tr",{class:a?.(S)&&"opens",onClick:a?.(S),onMouseEnter:()=>c?.(S),onMouseLeave:()=>c?.(),children:e.map((O,K)=>K?r("td",{class:O.look,"data-hint":O.look?void 0:C(O),children:O.show(S)},O.title):r("th",{scope:"row",class:"text",children:O.show(S)},O.title))},D),$=S=>{let{title:D,look:O}=S,K=C(S);if(!s||!S.value)return K?r(Ke,{hint:K,children:D}):D;let E=D===k?.title;return r("button",{type:"button","data-hint":K,onClick:()=>L({title:D,down:E?!k.down:!O}),children:[D,E&&(k.down?" \u25BC":" \u25B2")]})};return r(ue,{...m,csv:A,children:[l,r("div",{class:`scrolls ${i}`,tabIndex:0,children:[r("table",{children:[r("thead",{children:r("tr",{children:e.map(S=>r("th",{scope:"col",class:S.look??"figure","aria-sort":S.title===k?.title?k.down?"descending":"ascending":void 0,children:$(S)},S.title))})}),r("tbody",{children:z.slice(0,_).map(V)}),n&&r("tfoot",{children:V(n,0)})]}),!t.length&&r("p",{class:"quiet",children:p}),t.length>_&&r("button",{type:"button",class:"link more",onClick:()=>M(Number.POSITIVE_INFINITY),children:["Show all ",H(t.length)]})]}),d]})}function Mo({call:e,function:t,file:n,line:o,callback:s}){return`${e||t||"unknown"}${n&&` at ${n}:${o}`}${s&&` (${s})`}`}function Lo({place:e,full:t}){let{call:n,function:o,file:s,line:i,callback:a}=e;return r("span",{class:"place",children:[r("code",{children:n||o||"unknown"}),s&&` at ${s}:${i}`,t&&n&&o&&o!=="<module>"&&r("span",{class:"quiet",children:[" in ",o]}),t&&a&&r("span",{class:"badge",children:a})]})}var Pl="Lines that changed";function is({baseline:e,candidate:t,mode:n}){return`${e.name} against ${t.name} ${n}`}function Ml({result:e}){let{lines:t,lines_note:n}=e;if(!t.length)return r(ue,{title:Pl,about:n,wide:!0});let o=Math.max(...t.map(i=>Math.abs(i.change))),s=[se("Line",Mo,i=>r(Lo,{place:i,full:!0}),"Its number is the candidate's, unless only the baseline has the line."),se("In",i=>i.phase,i=>i.is_gap?i.phase:r(Be,{name:i.phase,plain:!0}),"The phase, or the gap between the steps. A gap's time is spread over the steps."),pe("Baseline (ms)","Its time in a mean step of the baseline.",i=>i.baseline),pe("Candidate (ms)","Its time in a mean step of the candidate.",i=>i.candidate),{...pe("Change (ms)","The candidate less the baseline.",i=>i.change),show:i=>To(i.change)},{title:"Less or more",look:"picture",show:i=>r(qs,{name:i.is_gap?"other":i.phase,change:i.change,scale:o})}];return r(xe,{title:Pl,about:"by more than the noise of sampling, the largest first",columns:s,rows:t,subject:is(e),basis:"Estimated from stack samples, on the host clock, without warm-up.",look:"lines",wide:!0})}function $l({list:e,runs:t,open:n}){let{viewState:o,go:s,about:i}=Y(),a=t.filter(C=>C.modes.includes(o.mode)),c=a.map(C=>C.name),l=e.folders.filter(C=>c.some(V=>V.startsWith(C))),p=(C,V)=>({...i,run:void 0,rank:void 0,baseline:C,candidate:V}),d=C=>[...c,...l].filter(V=>V!==C&&gn("compare",p(C,V))),m=a.find(C=>C.name===n?.name)??a[0],b=new Set(d(m?.name)),[g,y]=(m&&_l(m,a.filter(C=>b.has(C.name))))??[],x=o.baseline??(g===o.candidate?y:g),k=o.candidate??(y===x?g:y),L=C=>e.runs.some(({name:V})=>C.endsWith("/")?V.startsWith(C):V===C),_=e.pending?void 0:[x,k].find(C=>C&&!L(C)),M=x&&k&&!_?p(x,k):void 0,P=je("compare",M);if(!x||!k){let C=`It takes two runs with ${o.mode} steps: one before a change, and one after.`;return r(ue,{title:"Compare",about:C})}let z=P.isLoading||_?void 0:P.data,T=C=>[...c,...l].some(V=>gn("compare",p(C,V))),A=C=>{let V=d(C);s({baseline:C,candidate:V.includes(k)?k:C===k?x:V[0]})};return r(Pt,{children:[r("div",{class:"sides wide",children:[r(Yt,{label:"Baseline",options:[...new Set([...c,...l,x])].filter(C=>C===x||T(C)),value:x,onChange:A}),r("button",{type:"button",class:"link",onClick:()=>s({baseline:k,candidate:x}),children:"\u21C4 Swap"}),r(Yt,{label:"Candidate",options:[...new Set([...d(x),k])],value:k,onChange:C=>s({baseline:x,candidate:C})}),l.length>0&&r("span",{class:"quiet",children:"A folder stands for the repeats in it."})]}),_&&r(Ee,{children:["There is no run \u201C",_,"\u201D here. It may have been deleted or renamed."]}),P.error&&r(Ee,{children:["Cannot compare these: ",P.error,"."]}),P.isLoading&&r(ln,{children:"Comparing\u2026"}),z&&r(rf,{result:z}),z&&r(lf,{result:z}),z&&r(Ml,{result:z}),z&&r(pf,{result:z}),z&&r(ff,{result:z})]})}function Ks({baseline:e,candidate:t}){return e.clock===t.clock?`On the ${e.clock} clock, without warm-up.`:`The baseline is on the ${e.clock} clock and the candidate on the ${t.clock} clock, without warm-up.`}function jn(e){return H(e,3)}function Ll({name:e,perUnit:{verdict:t,ratio:n,interval:o}}){return r(te,{children:["By ",e," per second it is ",r("b",{children:t}),": ",jn(1/n),"\xD7 (",jn(1/o[1])," to"," ",jn(1/o[0]),")."]})}function rf({result:e}){let{verdict:t,ratio:n,interval:o,per_sample:s}=e,i=Re(Pe).names,a=[...e.phases].sort((l,p)=>i.indexOf(l.name)-i.indexOf(p.name)),c=l=>a.map(p=>[p.name,p[l]]);return r(ue,{title:"Verdict",about:r(Ro,{names:a.map(l=>l.name)}),wide:!0,children:[r("div",{class:"verdict",children:[r("div",{children:[r("b",{class:t,children:t}),n!==null&&o&&r(Ke,{hint:`The candidate's mean step over the baseline's, with its 95% interval. ${Ks(e)}`,children:[jn(n),"\xD7 the time (",jn(o[0])," to ",jn(o[1]),")"]}),r("p",{children:e.reason}),s&&r("p",{children:["The batch sizes differ. ",r(Ll,{name:"samples",perUnit:s})]}),e.per_count.map(l=>r("p",{children:["A step has ",jn(l.per_step_ratio),"\xD7 the baseline's ",l.name,"."," ",r(Ll,{name:l.name,perUnit:l})]},l.name)),e.bench&&r("p",{children:["To settle it, run the two in turns: ",r("code",{children:e.bench})]}),r("p",{class:"quiet",children:e.basis})]}),n!==null&&o&&r(af,{ratio:n,interval:o,margin:e.margin})]}),r(Cl,{bars:[["baseline",c("baseline")],["candidate",c("candidate")]],basis:Ks(e)})]})}function af({ratio:e,interval:t,margin:n}){let o=Math.max(...[...t,(1+n)**2].map(i=>Math.abs(Math.log(i))))*1.15,s=i=>170+Math.log(i)/o*160;return r("svg",{viewBox:"0 0 340 64",width:"340",height:"64",role:"img","aria-label":"The ratio and its interval, against the margin",children:[r("rect",{class:"margin",x:s(1/(1+n)),width:s(1+n)-s(1/(1+n)),y:"4",height:"36"}),r("path",{class:"rule",d:"M10 22H330M170 4V40"}),r("path",{class:"whisker",d:`M${s(t[0])} 14v16m0 -8H${s(t[1])}m0 -8v16`}),r("circle",{cx:s(e),cy:"22",r:"4"}),r("text",{x:"10",y:"56",children:"\u2190 faster"}),r("text",{x:"170",y:"56","text-anchor":"middle",children:["same, \xB1",H(n*100),"%"]}),r("text",{x:"330",y:"56","text-anchor":"end",children:"slower \u2192"})]})}function lf({result:e}){let t=Math.max(0,...e.phases.map(s=>Math.abs(s.change??0))),n=pe("Change (ms)","The candidate less the baseline. The changes add up to the step's.",s=>s.change),o=[se("Phase",s=>s.name,s=>r(Be,{name:s.name})),pe("Baseline (ms)","Its time in a mean step of the baseline.",s=>s.baseline),pe("Candidate (ms)","Its time in a mean step of the candidate.",s=>s.candidate),{...n,show:s=>s.change===null?Gn:To(s.change)},{title:"Less or more",look:"picture",show:s=>r(qs,{name:s.name,change:s.change??0,scale:t})}];return r(xe,{title:"Change in each phase",subject:is(e),about:"the largest first",columns:o,rows:e.phases,basis:Ks(e),wide:!0})}var cf=[["Runs",e=>e.runs,H,"With three or more a side, the interval covers the noise from run to run."],["Steady steps",e=>e.steps,H,"The steps of all runs, without warm-up."],["Mean step",e=>e.mean,X,"It decides when training ends, so the verdict goes by it."],["Median step",e=>e.median,X,"Half of the steps took less."],["p95",e=>e.p95,X,"95% of the steps took less."],["Samples a second",e=>e.samples_per_second,ht,"The mean batch over the mean step."],["An epoch",e=>e.epoch_seconds,X,"The median of the whole epochs, with validation and checkpoints."]];function uf(e){let t=new Set(e.flatMap(s=>s.counts.map(({name:i})=>i))),n=new Map(e.flatMap(s=>s.measures.map(i=>[i.name,i]))),o=(s,i)=>s.counts.find(a=>a.name===i);return[...[...t].flatMap(s=>[[`${s} a step`,i=>o(i,s)?.per_step,ht,"The count divided by the number of all steps."],[`${s}/s`,i=>o(i,s)?.per_second,ht,"The count divided by the time of all steps."]]),...[...n.values()].map(({name:s,label:i,unit:a})=>[`Mean ${i}`,c=>c.measures.find(l=>l.name===s)?.stats.mean,c=>cn(c,a),"The mean over the steps in which it was measured.",a])]}function pf({result:e}){let t=[e.baseline,e.candidate],n=(i,a)=>({title:i,value:([,c])=>c(a),show:([,c,l])=>{let p=c(a);return p==null?Gn:l(p)}}),o=se("Figure",([i,,a,,c=a===X?"s":""])=>c?`${i} (${c})`:i,([i,,,a])=>r(Ke,{hint:`${a} ${Ks(e)}`,children:i})),s=[...cf,...uf(t)].filter(([,i])=>t.some(a=>i(a)!=null));return r(xe,{title:"The two sides",columns:[o,n("Baseline",e.baseline),n("Candidate",e.candidate)],rows:s,subject:is(e),look:"tall"})}function ff({result:e}){let{settings:t}=e;if(!t.length)return r(ue,{title:"Settings that differ",about:"none of those recorded"});let n=s=>s===null?"not set":Bs(s),o=[se("Setting",s=>s.key),se("Baseline",s=>n(s.baseline)),se("Candidate",s=>n(s.candidate))];return r(xe,{title:"Settings that differ",columns:o,rows:t,subject:is(e)})}function El({logdir:e,notices:t}){let n=JSON.stringify(`${e.replace(/[\\/]+$/,"")||"logs"}/run1`);return r("main",{class:"empty",children:[r("h1",{class:"title",children:"No step times yet"}),t,r("p",{children:["No run in ",r("code",{children:e})," has any. Record your training script as it is, and its steps appear here while it runs:"]}),r("pre",{children:"steptime run --logdir DIR train.py"}),r("p",{children:"Or name the phases yourself:"}),r("pre",{children:`from tb_steptime import StepTimeWriter

with StepTimeWriter(${n}) as writer:
    for x, y in writer.steps(loader):
        with writer.phase("forward"):
            loss = criterion(model(x), y)
        with writer.phase("backward"):
            loss.backward()
        with writer.phase("optimizer"):
            optimizer.step()
            optimizer.zero_grad()`}),r("p",{children:"With Keras, on any backend:"}),r("pre",{children:`from tb_steptime.keras import StepTimeCallback

model.fit(x, y, callbacks=[StepTimeCallback(log_dir=${n})])`})]})}function un({label:e,hint:t,options:n,enabled:o=n,value:s,onChange:i}){return r("fieldset",{class:"choice","data-hint":t,children:[r("legend",{children:e}),n.map(a=>r("button",{type:"button","aria-pressed":a===s,disabled:!o.includes(a),onClick:()=>i(a),children:a},a))]})}function Mn({modes:e,what:t="steps"}){let{viewState:n,go:o}=Y(),{mode:s,rank:i}=n;return r(Ee,{children:[i!==void 0&&e.includes(s)?`Rank ${i}`:"This run"," has no ",s," ",t,".",Rn.filter(a=>a!==s&&e.includes(a)).map(a=>[" ",r("button",{type:"button",class:"link",onClick:()=>o({...Pn,mode:a}),children:["Show its ",a," ",t]},a)])]})}var vr="all";function js({step:e}){let{viewState:t,go:n,about:o}=Y(),{mode:s,rank:i,kind:a="ops",op:c=""}=t,{data:l,error:p,isLoading:d}=je("ops",{run:o.run,mode:s,rank:i,step:e});if(p)return r(Ee,{children:["Cannot load the ops: ",p,"."]});if(d)return r(ln,{children:"Loading the ops\u2026"});if(!l)return l===null&&e===void 0?r(df,{}):null;let m=i!==void 0?`rank ${i}`:l.ranks.length>1&&`${H(l.ranks.length)} ranks`,b=[l.is_one_step?`step ${H(e??0)}`:`the mean of ${We(l.steps,"traced step")}`,m&&(l.is_one_step&&i===void 0?`, the mean of ${m}`:`${i===void 0?" in all, over":" of"} ${m}`),e!==void 0&&!l.is_one_step&&", because the log does not have this step\u2019s ops apart"],g=t.phase&&l.phases.includes(t.phase)?t.phase:l.rows[0]?.phase??"",y=l.rows.filter(C=>C.phase===g),x=["ops","kernels"].filter(C=>y.some(V=>`${V.kind}s`===C)),k=x.includes(a)?a:x[0]??"ops",L=y.filter(C=>`${C.kind}s`===k),_=C=>C===null?null:C/l.steps,M=L.some(C=>C.device_seconds),P=C=>(M?C.device_seconds:C.self_seconds)??0,z=Math.max(...L.map(P))||1,T=C=>r("span",{"data-hint":C.slice(0,600),children:C}),A=[se("Name",C=>C.name,C=>T(C.name)),se("Layer or module",C=>C.module,C=>T(C.module)),gt("Calls a step","How often it ran in a mean step.",C=>_(C.count)),pe("Self (ms)","A step's time in it on the host, less the ops that it called.",C=>_(C.self_seconds)),pe("Device (ms)","A step's time in the kernel, or in the op's own kernels.",C=>_(C.device_seconds)),{title:M?"On the device":"On the host",look:"picture",show:C=>r("i",{class:"meter",style:{width:`${P(C)/z*100}%`}})}];return r(xe,{title:"Ops",about:`${b.filter(Boolean).join("")}; ops that run side by side each count in full`,actions:r(te,{children:[r("input",{type:"search","aria-label":"Filter ops",placeholder:"Filter ops",value:c,onInput:C=>n({op:C.currentTarget.value})}),r(un,{label:"Phase",options:l.phases,value:g,onChange:C=>n({phase:C})}),l.rows.some(C=>C.kind==="kernel")&&r(un,{label:"Kind",options:["ops","kernels"],enabled:x,value:k,onChange:C=>n({kind:C})}),!de&&e===void 0&&l.ranks.length>1&&r(Yt,{label:"Rank",options:[vr,...l.ranks.map(String)],value:String(i??vr),onChange:C=>n({rank:C===vr?void 0:Number(C)})})]}),columns:A.filter(({value:C})=>!C||L.some(V=>(C(V)??"")!=="")),rows:L.filter(C=>`${C.name} ${C.module}`.toLowerCase().includes(c.toLowerCase())).sort((C,V)=>P(V)-P(C)),empty:`No op of ${g} matches \u201C${c}\u201D.`,basis:"Taken from a trace.",look:e===void 0?"ops tall":"ops",sortable:!0,wide:!0})}function df(){let{data:e}=je("run",Y().about);return e?e.traced_modes.length?r(Mn,{modes:e.traced_modes,what:"ops"}):r(ue,{title:"Ops",children:r("p",{children:["This run has no traced steps. Trace a few with ",r("code",{children:"steptime run --profile-steps 10,12"}),", or with"," ",r("code",{children:"profile_steps=(10, 12)"})," on the writer or a callback. Or import a trace with"," ",r("code",{children:"steptime import TRACE --logdir DIR"}),"."]})}):null}var mf=/^(.*\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3}Z_)(.+)$/;function Al(e){return e.split(/(?<=[/_,;=-])/).flatMap((t,n)=>[n>0&&r("wbr",{},`${n}`),t])}function Ys({name:e}){let[,t,n]=mf.exec(e)??[];return!t||!n?r("span",{children:Al(e)}):r("span",{children:[r("span",{class:"stamp",children:t}),r("b",{class:"stamped",children:Al(n)})]})}function Zs({name:e}){let t=[...e];return r("span",{class:"short-name","data-hint":t.length>24?e:void 0,children:[r("span",{children:t.slice(0,-12).join("")}),r("span",{children:t.slice(-12).join("")})]})}var xr=2,hf=4,gf=100;function Nl({runs:e,open:t,pending:n}){let{viewState:o,go:s}=Y(),{scale:i="milliseconds",sort:a="name",filter:c}=o,[l,p]=ce(!1),[d,m,b]=[mr(e),bl(e,o),hr(o)],g=m.filter((T,A)=>l||A<gf||T.name===t),y=e.length+n>hf,x=xt(null);an(()=>{let[T,A]=[x.current,x.current?.querySelector("[aria-pressed=true]")],C=T&&A?A.offsetTop-T.scrollTop:0;T&&A&&(C<0||C+A.offsetHeight>T.clientHeight)&&(T.scrollTop=A.offsetTop-T.clientHeight/2)},[t,c,n>0]);let k=T=>{s(T),x.current?.scrollTo(0,0)},L=i==="shares"?void 0:Math.max(0,...e.map(T=>T.summary?.mean??0)),_=new Set(e.flatMap(T=>T.summary?.phases.map(([A])=>A)??[])),M=Re(Pe).names.filter(T=>_.has(T)),P=()=>[["run","mode","steps","clock",...["total",...M].map(T=>`${T} (s)`),"samples_per_second","finding","speed-up, at most (factor)",...d.map(T=>`${T}_per_second`)],...m.map(T=>[T.name,T.summary?.mode,T.summary?.steps,T.summary?.clock,T.summary?.mean,...M.map(A=>T.summary?.phases.find(([C])=>C===A)?.[1]),T.summary?.samples_per_second,T.top?.title,T.top?.gain,...d.map(A=>zs(T,A))])],z=T=>{let A=T.currentTarget,C={ArrowDown:A.nextElementSibling,ArrowUp:A.previousElementSibling}[T.key];C instanceof HTMLElement&&(T.preventDefault(),C.focus())};return r(ue,{title:"Mean step",about:r(Ro,{names:M}),csv:P,subject:"runs",wide:!0,actions:r(te,{children:[e.length>1&&r("span",{class:"sorting",children:[r(Yt,{label:"Sort",options:rr,value:a,onChange:T=>k({sort:T,order:void 0})}),r("button",{type:"button",class:"link","aria-label":"Reverse the order",onClick:()=>k({order:b?"ascending":"descending"}),children:b?"\u25BC":"\u25B2"})]}),r(un,{label:"Scale",options:["milliseconds","shares"],value:i,onChange:T=>s({scale:T})})]}),children:[r("div",{class:y?"runs dense":"runs",ref:x,children:[g.map(T=>r("button",{type:"button",class:"run","aria-pressed":T.name===t,tabIndex:T===(g.find(({name:A})=>A===t)??g[0])?0:-1,onKeyDown:z,onClick:()=>T.name!==t&&s({...Pn,run:T.name}),children:r(wf,{run:T,scale:L,isDense:y})},T.name)),g.length<e.length&&r("button",{type:"button",class:"link more",onClick:()=>p(!0),children:["Show all ",H(e.length)]})]}),!e.length&&r("p",{class:"quiet",children:c?`No ticked run matches \u201C${c}\u201D.`:"No run is ticked."}),n>0&&r("p",{class:"quiet",children:["Reading ",H(n)," more\u2026"]})]})}function wf({run:e,scale:t,isDense:n}){let{name:o,summary:s,notes:i,top:a,status:c,rank_count:l,is_earlier:p,state:d,last_step_age:m,modes:b}=e,{viewState:g}=Y(),y=s?jt(s.sources,s.clock):"",x=s&&[...p?["earlier"]:[],We(s.steps,s.mode==="train"?"step":`${s.mode} step`),...l>1?[We(l,"rank")]:[],...s.sources.filter(M=>M!=="measured")],k=m===null?d:`${d}, last step ${Sl(m)}`,[L,_]=n?[Zs,[]]:[Ys,s?.rates??[]];return r(te,{children:[r("span",{class:"run-name",children:[r(L,{name:o}),n?r("small",{class:`state ${d}`,"data-hint":[...x??[],k].join(", "),children:[s&&s.mode!=="train"&&s.mode,d!=="ended"&&d].filter(Boolean).join(", ")}):r(te,{children:[r("small",{children:[x?.join(", "),i>0&&r("span",{class:"badge",children:We(i,"note")})]}),r("small",{class:`state ${d}`,children:k})]})]}),s?r(te,{children:[r(os,{parts:s.phases,scale:t,basis:y,thin:n}),r("span",{class:"run-total","data-hint":`The mean step without warm-up, and the work done in a second of such steps. ${y}`,children:[r("b",{children:[Mt(s.mean)," ms"]}),s.samples_per_second!==null&&r("small",{children:[ht(s.samples_per_second)," samples/s"]}),(s.samples_per_second===null&&n?s.rates.slice(0,1):_).slice(0,xr).map(([M,P])=>r("small",{class:"rate",children:[ht(P)," ",r("span",{children:M}),"/s"]},M)),_.length>xr&&r("small",{children:["and ",_.length-xr," more"]})]}),r("span",{class:`run-finding ${c}`,children:[a?.title??(c==="healthy"?"\u2713 Healthy":"No clear verdict"),a?.gain&&r("small",{children:Ws(a.gain).join(" ")})]})]}):r("span",{class:"quiet",children:b.length?`no ${g.mode} steps`:"no steps"})]})}function st({text:e}){return e.split("`").map((t,n)=>n%2?r("code",{children:t},`${n}`):t)}function yr({name:e,is_gap:t}){return{lines:t?void 0:e,gap:t?e:void 0,box:void 0}}function Ol({lines:e,gap:t}){let n=t??e;return n===void 0?void 0:{name:n,is_gap:t!==void 0}}function kr(e,{name:t,is_gap:n}){return e?.phases.find(o=>o.name===t&&o.is_gap===n)}function Sr(e,t,n){e({...n,...yr(t),detail:"lines"}),Gs("details")}function Js(e,t,n){let{go:o}=Y(),s=l=>{let p=n(l);return p===void 0?void 0:{name:p,is_gap:t}},i=l=>{let p=s(l),d=p&&kr(e,p);return d?.is_enough?d.lines[0]:void 0},a=l=>{let p=s(l);return p&&(()=>Sr(o,p,t?Ge:{}))},c=se("Largest line",l=>(p=>p&&Mo(p))(i(l)),l=>{let p=i(l);return s(l)&&r("button",{type:"button",class:"opener","aria-description":`Opens the lines of ${n(l)}`,children:[p?r(Lo,{place:p}):r("span",{class:"quiet",children:"too few samples"})," ",r("span",{class:"link",children:[p&&Ie(p.share,0)," \u2192"]})]})},"The line of code with the most stack samples, and its share of this row. Click it to see the other lines and a flame graph.");return{opener:a,topLine:e?.phases.some(l=>l.is_gap===t&&l.samples)?[c]:[]}}function $o({title:e,csv:t,question:n,id:o,children:s}){return r("section",{class:"answer","aria-label":e,id:o,tabIndex:-1,children:[r("h2",{children:n}),r("div",{children:s}),r(br,{title:e,csv:t})]})}function Dl({run:e}){let{go:t}=Y(),n=()=>t({view:"compare",baseline:void 0,candidate:void 0});return r($o,{title:"Status",question:"Is it running?",children:[r("p",{class:`state-line ${e.state}`,children:r(st,{text:e.state_message})}),e.backlog>0&&r("p",{class:"quiet",children:["The figures below do not include the latest ",We(e.backlog,"step")," yet. A long run is analysed again each time that it has grown by 0.25%, and when it stops."]}),e.notes.map(o=>r(Ee,{children:[r(st,{text:o.message}),o.kind==="attempt"&&[" ",r("button",{type:"button",class:"link",onClick:n,children:"Compare them here"},"compare")]]},o.message))]})}function Qs({diagnosis:e,causes:t}){let n=Y(),{status:o,message:s,findings:i,doubts:a}=e,c=()=>[["kind","title","speed-up, at most (factor)","time lost (s)","evidence","advice"],...i.map(l=>[l.kind,l.title,l.gain,l.seconds,l.evidence,l.advice])];return r($o,{title:"Findings",question:"Why?",csv:i.length?c:void 0,children:[!i.length&&r("p",{class:o,children:r(st,{text:`${o==="healthy"?"\u2713 ":""}${s}`})}),i.map((l,p)=>{let d=[..._f(l,t,n),vf(l,n)];return r("article",{class:"finding",children:[r("h3",{children:[i.length>1&&`${p+1}. `,l.title," ",r(bf,{finding:l})]}),r("p",{children:[r(st,{text:l.evidence})," ",n.viewState.view!=="ranks"&&d.map(([m,b])=>[r("button",{type:"button",class:"link",onClick:b,children:[m," \u2192"]},m)," "])]})]},l.title+l.evidence)}),i.length>0&&a.length>0&&r("p",{class:"quiet",children:r(st,{text:`There may be more. ${a.join(" ")}`})})]})}function Xs({diagnosis:{findings:e},suggestions:t}){return!e.length&&!t.length?null:r($o,{title:"What to do",question:"What do I do?",children:[e.map((n,o)=>r("p",{children:[e.length>1&&r("b",{children:[o+1,". "]}),r(st,{text:n.advice})]},n.title+n.evidence)),t.length>0&&r("p",{class:"quiet",children:"These might speed up the model\u2019s own work. Their gain is not known."}),t.map(({kind:n,title:o,evidence:s,advice:i})=>r("p",{children:[r("b",{children:[o,". "]}),r(st,{text:`${s} ${i}`})]},n))]})}function bf({finding:{kind:e,gain:t,gain_of:n,seconds:o}}){let s=n==="run"?"whole run":"mean step",[i,a]=e==="hang"?[`for ${X(o??0).replace(/\.\d+ s/," s")}`,"How long the run had stood still at its last sign of life."]:t?[Ws(t).join(" "),`What the ${s} would gain if this cost nothing. A real fix gains less.`]:["gain not known","What this costs cannot be worked out from the step times."];return r("span",{class:"gain",children:r(Ke,{hint:a,children:i})})}function _f({kind:e,phase:t,shape:n},o,{go:s}){let i=o?.phases.filter(c=>c.name===t&&c.samples)??[],a=i.find(c=>c.is_gap===(n==="between steps"))??i[0];return a&&e!=="hang"?[["See the lines",()=>Sr(s,a,Ge)]]:[]}function vf({kind:e,step:t,shape:n,is_one_off:o},{go:s,about:i}){let a=(l,p)=>()=>{s({...Ge,...p}),Gs(l)},c=l=>a("details",{detail:l});return e==="straggler"||e==="imbalance"?["See the ranks",()=>s({view:"ranks"})]:o||e==="restarts"?["See the time",a("ledger")]:e==="slowdown"||e==="slow_steps"||e==="hang"?["See the chart",a("chart")]:t!==null&&gn("step",{...i,step:t})?[`Open step ${H(t)}`,()=>s({view:"step",step:t})]:e==="memory_growth"?["See the memory",c("resources")]:e==="host_sync"||e==="launch_bound"?["See the device",c("resources")]:e==="threads"||e==="debugging"?["See the setting",c("setting")]:n==="between steps"?["See the gaps",c("wall")]:["See the phases",c("phases")]}function Eo(e,t){let n=xt(null),[o,s]=ce(0);an(()=>{let a=new ResizeObserver(()=>s(n.current?.clientWidth??0));return n.current&&a.observe(n.current),()=>a.disconnect()},[]),an(()=>{let a=n.current?.getContext("2d");!a||!o||(Object.assign(a.canvas,{width:o*devicePixelRatio,height:e*devicePixelRatio}),a.scale(devicePixelRatio,devicePixelRatio),a.font="12px Roboto, system-ui, sans-serif",a.textBaseline="middle",t(a,o))});let i={width:"100%",height:`${e}px`,display:"block"};return{width:o,attributes:{ref:n,role:"img",style:i}}}function wt(e){return e?{text:"#bdbdbd",grid:"#ffffff1f",strong:"#eeeeee"}:{text:"#616161",grid:"#0000001a",strong:"#424242"}}function ei(e,t,n){let o=(t-e)/Math.max(n,1)||1,s=[1,2,5,10].map(a=>a*10**Math.floor(Math.log10(o))).find(a=>a>=o)??o,i=Math.ceil(e/s);return Array.from({length:Math.max(Math.floor(t/s)-i+1,0)},(a,c)=>(i+c)*s)}var[Yn,xf]=[84,22],Il="own work",yf="Own work is the step less the phases in which a rank may wait for the others. A slow rank is a bright row.",Cr=[[68,1,84],[59,82,139],[33,145,140],[94,201,98],[253,231,37]];function kf(e){let t=Math.min(Math.max(e,0),.9999)*(Cr.length-1),[n=[],o=[]]=Cr.slice(Math.floor(t));return`rgb(${n.map((s,i)=>Math.round(s+((o[i]??0)-s)*(t%1))).join()})`}function ti(e,[t,n]=[0,0]){return t===n?`${e} ${H(t)}`:`${e}s ${H(t)}\u2013${H(n)}`}function Fl({heat:{metric:e,ranks:t,steps:n,cells:o},phases:s,basis:i}){let{viewState:a,go:c,dark:l}=Y(),[p,d]=ce(),m=o.flat().filter(S=>S!==null).sort((S,D)=>S-D),[b=0,g=0]=[m[0],m[Math.ceil((m.length-1)*.998)]],y=Math.min(b,g*.7),x=Math.max(3,Math.min(26,Math.floor(400/t.length))),k=t.length*x,{width:L,attributes:_}=Eo(k+xf,(S,D)=>{let O=E=>Math.round(Yn+E/n.length*(D-Yn));o.forEach((E,J)=>{E.forEach((U,re)=>{S.fillStyle=U===null?wt(l).grid:kf((U-y)/(g-y||1)),S.fillRect(O(re),J*x,O(re+1)-O(re),x-+(x>9))})}),S.fillStyle=wt(l).text;for(let E=0;E<t.length;E+=Math.ceil(16/x))S.fillText(`rank ${H(t[E]?.[0]??0)}`,0,Math.max((E+.5)*x,7));let K=Math.ceil(n.length*110/(D-Yn));for(let E=0;E<n.length&&O(E)<D-70;E+=K)S.fillText(`${E?"":"step "}${H(n[E]?.[0]??0)}`,O(E),k+12);S.strokeStyle="#f57c00",S.lineWidth=2,p&&S.strokeRect(O(p.column),p.row*x,O(p.column+1)-O(p.column),x)}),M=(S,D)=>d(t[S]&&n[D]?{row:S,column:D}:void 0),P=()=>{let[S,D]=n[p?.column??-1]??[],[O,K]=t[p?.row??-1]??[];S===void 0||de||c(S===D?{view:"step",step:S,rank:O===K?O:void 0}:{first:S,last:D})},z=S=>{let[D,O]={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[S.key]??[];S.key==="Enter"&&P(),!(D===void 0||O===void 0)&&(S.preventDefault(),p?M(p.row+D,p.column+O):M(0,0))},T=()=>[[`${e} (s)`,...n.map(S=>ti("step",S))],...o.map((S,D)=>[ti("rank",t[D]),...S])],A=p&&o[p.row]?.[p.column],C=p?Yn+(p.column+.5)/n.length*(L-Yn):0,V=r(Ke,{hint:`${yf} ${i}`,children:[X(y)," ",r("i",{class:"ramp",style:{background:`linear-gradient(to right, ${Cr.map(S=>`rgb(${S.join()})`).join()})`}})," ",X(g)]}),$=!de&&r(te,{children:[a.first!==void 0&&r("button",{type:"button",class:"link",onClick:()=>c(Ge),children:"Show all steps"}),r(Yt,{label:"Show",options:[Il,"total",...s],value:e,onChange:S=>c({metric:S===Il?void 0:S})})]});return r(ue,{title:"Ranks over steps",about:V,actions:$,csv:T,wide:!0,zooms:!0,children:r("div",{class:"chart",children:[r("canvas",{..._,tabIndex:0,"aria-label":`Each rank\u2019s time over the steps. Arrow keys move${de?"":", and Enter zooms in"}.`,onPointerMove:({offsetX:S,offsetY:D})=>M(Math.floor(D/x),Math.floor((S-Yn)/(L-Yn)*n.length)),onPointerLeave:()=>d(void 0),onBlur:()=>d(void 0),onClick:P,onKeyDown:z}),p&&r("div",{class:C>L/2?"tooltip on-left":"tooltip",style:{left:`${C}px`,top:`${(p.row+1)*x}px`},role:"tooltip","aria-live":"polite",children:[r("b",{children:[ti("Rank",t[p.row]),", ",ti("step",n[p.column])]}),r("div",{children:[r("span",{children:e})," ",A==null?Gn:X(A)]}),r("small",{children:i})]})]})})}var Sf={ok:"",missing:"no data",behind:"far behind",died:"did not finish"};function zl({run:e}){let{viewState:t,go:n,about:o}=Y(),s=e.rank_count>1?{...o,rank:void 0}:void 0,i=e.summary?.phases.some(([L])=>L===t.metric)||t.metric==="total"?t.metric:void 0,{data:a,error:c,isLoading:l}=je("ranks",s&&{...s,metric:i,first:t.first,last:t.last}),p=je("run",s).data;if(!s)return r(ue,{title:"Ranks",about:"This run has one rank. The ranks of a distributed job appear here side by side."});let d=p?.diagnosis.findings.filter(({kind:L})=>["straggler","imbalance","hang"].includes(L))??[],m=p?.doubt_about_ranks,b=m??"No rank holds up the others.",g=jt(e.summary?.sources??["measured"],a?.clock??"host"),y={status:m?"inconclusive":"healthy",message:b,findings:d,doubts:[]},x=p?.notes.flatMap(({kind:L,message:_})=>L.startsWith("rank_")?[_]:[]).join(" "),k=!!a?.heat.steps.length;return e.modes.includes(t.mode)?r(Pt,{isLoading:l,children:[c&&r(Ee,{children:["Cannot load the ranks: ",c,"."]}),x&&r(Ee,{children:x}),p&&r("div",{class:"card answers wide",children:[r(Qs,{diagnosis:y}),r(Xs,{diagnosis:y,suggestions:[]})]}),a&&!k&&r(Ee,{children:["The chosen range has no ",t.mode," steps."," ",r("button",{type:"button",class:"link",onClick:()=>n(Ge),children:"Show all steps"})]}),a&&k&&r(Fl,{heat:a.heat,phases:a.phases,basis:g}),a&&k&&r(Cf,{ranks:a,basis:g})]}):r(Mn,{modes:e.modes})}function Cf({ranks:{ranks:e,phases:t,count:n},basis:o}){let{go:s}=Y(),i=Math.max(0,...e.map(l=>l.means[0]??0)),a=[se("Rank",l=>l.rank,({rank:l,state:p,means:d})=>r("span",{class:"unbroken",children:[de||!d.length?l:r("button",{type:"button",class:"link","aria-label":`Open rank ${l}`,onClick:()=>s({view:"runs",rank:l}),children:l}),p!=="ok"&&r("span",{class:"badge",children:Sf[p]})]})),...e.some(l=>l.host)?[se("Host",l=>l.host,l=>r("span",{class:"unbroken",children:l.host}))]:[],{title:"Mean step",look:"picture",show:l=>r(os,{parts:t.map((p,d)=>[p,l.means[d+1]]),scale:i,basis:o,thin:!0})},pe("Step (ms)","Its mean step. Ranks that wait for each other all have the same.",l=>l.means[0]),...t.map((l,p)=>({...pe(l,`Milliseconds of ${l} in its mean step.`,d=>d.means[p+1]),unit:" (ms)"})),gt("Last step","The last step that it has written.",l=>l.last_step)],c=[r(Ro,{names:t},"legend"),n>e.length&&`the ${H(e.length)} of ${H(n)} with the most work`];return r(xe,{title:"Each rank",about:c,columns:a,rows:e,basis:o,look:"ranks tall",sortable:!0,zooms:!0,wide:!0})}function Ln({figures:e,basis:t=""}){return r("dl",{class:"figures",children:e.map(([n,o,s],i)=>o?r("div",{children:[r("dt",{children:r(Ke,{hint:`${s} ${t}`,children:n})}),r("dd",{"data-hint":`${s} ${t}`,children:o})]},i):null)})}function Hl(e,t){let n=[],o=([s,i,a,c,l,p],d,m)=>{let b=[s];for(;t&&m&&!c;){let x=p.find(([,,,k,L])=>!k&&L>=.95*l);if(!x||p.some(k=>k!==x&&Vl(k)))break;b.push(x[0]),p=x[5]}let y={id:Tf(`${m?.id??""}
${s} ${i}:${a}`),names:b,file:i,line:a,isOwn:c,start:d,share:l,depth:m?m.depth+1:0,parent:m,children:[]};n.push(y),m?.children.push(y);for(let x of[...p].sort((k,L)=>L[4]-k[4]))o(x,d,y),d+=x[4]};return o(e,0),n}function Vl([,,,e,,t]){return e||t.some(Vl)}function ni(e,t){return e!==void 0&&(e===t||ni(e.parent,t))}function Tf(e){return[...e].reduce((t,n)=>Math.imul(t,31)+(n.codePointAt(0)??0)>>>0,0).toString(36)}var Wl=22;function Bl({phase:e,colour:t,marked:n,spent:o}){let{viewState:s,go:i}=Y(),[a,c]=[s.frames==="all",s.box],l=$=>i({box:$}),[p,d]=ce(),[m,b]=ce(),g=xt(null),y=Tn(()=>Hl(e.flame,!a),[e.flame,a]),x=y[0],k=y.find($=>$.id===c)??x,L=y.filter($=>ni($,k)||ni(k,$)),_=L.find($=>$.id===m)??k,M=L.find($=>$.id===p)??(k===x?void 0:k),P=$=>$===x?e.name:$.names.length>2?`${$.names[0]} \u203A \u2026 \u203A ${$.names.at(-1)}`:$.names.join(" \u203A "),z=$=>$.file?` at ${$.file}:${$.line}`:"",T=$=>`${Ie($.share)} of ${e.name}, ${o($.share)}`,A=$=>{let S=L.filter(O=>O.depth===_.depth),D={ArrowUp:_.parent,ArrowDown:_.children.find(O=>L.includes(O)),ArrowLeft:S[S.indexOf(_)-1],ArrowRight:S[S.indexOf(_)+1]};($.key==="Escape"||$.key==="0")&&l(void 0),$.key in D&&($.preventDefault(),g.current?.querySelectorAll("button")[L.indexOf(D[$.key]??_)]?.focus())},C=$=>{let S=Math.min($.share/(k.share||1),1),D=$.depth>k.depth?($.start-k.start)/k.share:0,O=$.isOwn?` at ${$.file.split(/[\\/]/).at(-1)}:${$.line}`:"",K=$.isOwn&&$.file===n?.file&&$.line===n.line;return r("button",{type:"button",class:[$.isOwn&&"own",$.depth<k.depth&&"caller",K&&"marked"].filter(Boolean).join(" "),style:{top:`${$.depth*Wl}px`,left:`${D*100}%`,width:`${S*100}%`},tabIndex:$===_?0:-1,"aria-label":`${P($)}${O}: ${T($)}`,onClick:()=>l($===k?$.parent?.id:$.id),onMouseEnter:()=>d($.id),onMouseLeave:()=>d(void 0),onBlur:()=>d(void 0),onFocus:()=>{b($.id),d($.id)},children:r("span",{children:[$.isOwn?r("b",{children:P($)}):P($),O]})},$.id)},V=(Math.max(...L.map($=>$.depth))+1)*Wl;return r("div",{class:"flame",style:{"--phase":t},children:[r("header",{children:[r("h3",{children:"Flame graph"}),r("span",{class:"quiet",children:[r("span",{class:"phase-name",children:[r("i",{class:"own"}),"your code"]}),r("span",{class:"phase-name",children:[r("i",{}),"libraries"]})]}),k!==x&&r("button",{type:"button",class:"link",onClick:()=>l(void 0),children:"Zoom out"}),r("label",{"data-hint":"A chain of library calls is one box, unless this is ticked.",children:[r("input",{type:"checkbox",checked:a,onChange:()=>i({frames:a?void 0:"all"})}),"Every library frame"]})]}),r("div",{class:"frames",children:r("fieldset",{ref:g,"aria-label":`Flame graph of ${e.name}`,style:{height:`${V}px`},onKeyDown:A,children:L.map(C)})}),r("p",{class:"described",children:M?r(te,{children:[r("b",{children:[T(M),":"]})," ",r("code",{children:P(M)}),z(M),M.names.length>1&&r("span",{class:"quiet",children:[" (",M.names.length," frames)"]})]}):r("span",{class:"quiet",children:"Each box is a call from the box above, and as wide as its time. Click one to zoom in."})})]})}var Ul="Lines of code",ql="Estimated from stack samples, on the host clock.";function oi({causes:e,asked:t}){let{viewState:n}=Y(),o=Re(Pe),[s,i]=ce(),a=e.phases.filter(x=>x.samples),[c]=[...a].sort((x,k)=>Number(x.is_gap)-Number(k.is_gap)||k.seconds-x.seconds);if(!c){let x=r(st,{text:e.note||"These steps have no stack samples."});return r(ue,{title:Ul,about:r("span",{children:x}),wide:!0})}let l=Ol(n)??c,p=kr(e,l),d={title:Ul,about:`${Us(t,e.range)}, from stack samples`,actions:!de&&r("a",{class:"link",href:hn("speedscope",t),"aria-label":"Download these samples for speedscope",download:!0,children:"speedscope"}),wide:!0,zooms:!0},m=r(Rf,{phases:a,open:p});if(!p?.samples)return r(ue,{...d,children:[m,r(Ee,{children:["In these steps, no stack sample fell in \u201C",l.name,"\u201D."]})]});let b=o.colour(p.is_gap?"other":p.name),g=p.is_gap||e.steps<2?void 0:e.steps,y=x=>`${X(x*p.seconds/(g??1))}${g?" a step":""}`;return r(xe,{...d,lead:r(te,{children:[m,!p.is_enough&&r(Ee,{children:["Too few samples to tell: \u201C",p.name,"\u201D has only ",We(p.samples,"sample"),", so the shares below may be far off. More steps give more samples."]}),r(Ln,{figures:Pf(p,y(1))})]}),columns:Mf(p,g,b),rows:p.lines,basis:ql,look:"lines short",onPoint:i,children:[r(Bl,{phase:p,colour:b,marked:s,spent:y},`${p.is_gap}/${p.name}`),e.note&&r("p",{class:"quiet",children:r(st,{text:e.note})})]})}function Rf({phases:e,open:t}){let{go:n}=Y(),o=Re(Pe).names,s=(c,l)=>l.length>0&&r("fieldset",{children:[r("legend",{children:c}),l.map(p=>r("button",{type:"button","aria-pressed":p===t,onClick:()=>n(yr(p)),children:p.is_gap?p.name:r(Be,{name:p.name,plain:!0})},p.name))]}),i=e.filter(c=>!c.is_gap).sort((c,l)=>o.indexOf(c.name)-o.indexOf(l.name)),a=e.filter(c=>c.is_gap);return r("div",{class:"chips",children:[s("Phases",i),s("Outside the steps",a)]})}function Pf({name:e,samples:t,parts:n,waiting:o},s){return[["Time",s,`All of \u201C${e}\u201D, on the host clock.`],["Stack samples",We(t,"sample"),"With 100 samples a share is right to about 10 points, and with 1,000 to about 3."],...n.map(i=>[i.name,Ie(i.share,0),`Its part of \u201C${e}\u201D. ${ql}`]),["Waiting for storage",o!==null&&Ie(o,0),"The part of loading in which the loader did not compute, as when it waits for a disk or a network."]]}function Mf(e,t,n){return[se("Line",Mo,o=>r(te,{children:[r(Lo,{place:o,full:!0}),o.in_worker&&r("span",{class:"badge",children:"in a worker"})]}),"The innermost line of your own code, and the library function that it calls, if any."),Po("Share",`Its part of \u201C${e.name}\u201D.`,o=>o.share),t?pe("A step (ms)","Its time in a mean step.",o=>o.seconds/t):Lt("Time","Its time in all.",o=>o.seconds),gt("Samples","The stack samples that were at this line.",o=>o.samples),{title:e.is_gap?"Of the gap":"Of the phase",look:"picture",show:o=>r("i",{class:"meter",style:{width:`${o.share*100}%`,background:n}})}]}var Lf=[Po("Share","Its part of the time of all steps.",e=>e.share),pe("Mean (ms)","The mean over the steps in which the phase ran.",e=>e.stats.mean),pe("Median (ms)","Half of the steps in which it ran took less.",e=>e.stats.median),pe("p95 (ms)","95% of the steps in which it ran took less.",e=>e.stats.p95),pe("Max (ms)","The longest that it took in one step.",e=>e.stats.max),gt("Steps","The steps in which the phase ran, without those left out.",e=>e.stats.count)],$f={warmup:"as warm-up",profiled:"because a profiler was running",partial:"because the trace holds only a part"};function Zn(e){return jt(Object.keys(e.sources),e.clock)}function Gl({summary:e,asked:t,range:n,causes:o}){let{opener:s,topLine:i}=Js(o,!1,l=>l.name==="total"?void 0:l.name),a=se("Phase",l=>l.name,l=>r(Be,{name:l.name})),c=[Us(t,n),e.ranks>1&&`each the mean of ${H(e.ranks)} ranks`,`${Object.keys(e.sources).join(" and ")} on the ${e.clock} clock`];return r(xe,{title:"Phases",about:c.filter(Boolean).join(", "),columns:[a,...i,...Lf],opener:s,rows:e.phases,footer:{name:"total",share:1,stats:e.total},basis:Zn(e),wide:!0,zooms:!0,children:Ef(e).map(l=>l&&r("p",{class:"quiet",children:l},l))})}function Ef(e){let{all_communication:t,per_update:n,retraces:o,averaged:s,missing:i}=e,a=e.phases.find(l=>l.name==="communication")?.per_step??0,c=Af(e);return[n!==null&&`An optimizer update takes ${X(n)}, over ${Number(e.steps_per_update?.toPrecision(3))} steps.`,...e.phases.map(({name:l,stats:p,per_step:d})=>p.count<.9*e.total.count&&`${l} ran in ${H(p.count)} of ${We(e.total.count,"step")}, so it adds ${X(d)} to the mean step.`),c.length>0&&`${c.join(", ")}: ${Gn}. Any such time is part of \u201Cother\u201D.`,"estimated"in e.sources&&"Forward, backward and optimizer are estimates: each step\u2019s measured compute was split by the shares in a profiler sample. What could not be split remains as compute.",t!==null&&`Communication ran for ${X(t)} a step, of which ${X(a)} was not hidden by compute.`,...Object.entries(e.left_out).map(([l,p])=>`Left out ${$f[l]}: ${We(p.count,"step")}, ${X(p.sum)}.`),i>0&&`No data for ${We(i,"step number")} in between.`,s>0&&`${H(s)} steps ran several at a time. Each shows the mean of its group.`,o&&`The model was compiled again in ${We(o.count,"step")}, ${X(o.sum)}.`]}function Af({mode:e,phases:t}){let n=new Set(t.map(s=>s.name)),o=e==="train"?["forward","backward","optimizer"]:["forward"];return["data",...n.has("compute")?[]:o].filter(s=>!n.has(s))}function Kl({summary:e}){if(!e.counts.length)return null;let t=[se("Count",o=>o.name),_r("Per second","The total divided by the time of all steps.",o=>o.per_second),_r("Per step","The total divided by the number of all steps.",o=>o.per_step),gt("Total","The sum over the steps, without those left out.",o=>o.sum),gt("Steps","The steps that have this count.",o=>o.steps)],n=e.ranks>1&&`summed over ${H(e.ranks)} ranks`;return r(xe,{title:"Throughput",about:n,columns:t,rows:e.counts,basis:Zn(e),wide:!0,zooms:!0,children:e.counts.some(o=>o.steps<e.total.count)&&r("p",{class:"quiet",children:["A step without a count adds nothing to the total. The rates divide by all ",H(e.total.count)," steps."]})})}function si(e,t,n){return{title:e,hint:n,value:o=>o.stats[t],show:o=>cn(o.stats[t],o.unit)}}var Nf=[se("Measure",e=>`${e.label} (${e.unit})`,e=>e.label),si("Mean","mean","The mean over the steps in which it was measured."),si("Median","median","Half of those steps had less."),si("p95","p95","95% of those steps had less."),si("Max","max","The highest value in one step."),gt("Steps","The steps in which it was measured, without those left out.",e=>e.stats.count)];function jl({summary:e}){return e.measures.length?r(xe,{title:"Measures",columns:Nf,rows:e.measures,wide:!0,zooms:!0}):null}function ii({device:e,step:t}){let{is_measured:n,total:o,busy:s}=e,i=[se("Phase",l=>l.name,l=>r(Be,{name:l.name})),pe(n?"Device idle (ms)":"Device idle, at most (ms)","How long the device had nothing queued.",l=>l.idle),pe("Host waits (ms)","How long the host was seen to wait for the device.",l=>l.waited),pe("Host ahead (ms)","How long after the host the device got there. The total is the largest of the phases.",l=>l.ahead)],a=Ie(t?Math.min(o.idle/t,1):0,0),c=[`idle for ${n?"":"at most "}${a} of the time`,s!==null&&`${Ie(s,0)} busy in the driver's samples`];return r(xe,{title:"Device",about:c.filter(Boolean).join(", "),columns:i,rows:e.phases,footer:o,wide:!0,zooms:!0,children:r("p",{class:"quiet",children:n?"Idle time is measured, from the trace\u2019s kernels.":"Idle time is an upper bound from the two clocks. It is exact in a phase that queues no work, such as data."})})}function Yl({distribution:{edges:e,counts:t},summary:n}){let o=Re(Pe),[s=1,i=1]=[e[0],e.at(-1)],a=[...n.phases.map(m=>m.name),"total"].filter(m=>Object.hasOwn(t,m)),c=i/s>150?[1]:i/s>20?[1,3]:[1,2,5],p=Array.from({length:20},(m,b)=>c.map(g=>+`${g}e${b-10}`)).flat().filter(m=>m>=s&&m<=i);return r(ue,{title:"Distributions",about:"how long each phase took, on a log scale",csv:()=>[["from (s)","to (s)",...a.map(m=>`${m} (steps)`)],...e.slice(1).map((m,b)=>[b?e[b]:0,m,...a.map(g=>t[g]?.[b])])],zooms:!0,children:r("div",{class:"histograms",children:[a.map(m=>{let b=t[m]??[],g=Math.max(...b),y=m==="total"?"var(--quiet)":o.colour(m);return[r(Be,{name:m},"name"),r("span",{class:"histogram",children:b.map((x,k)=>{let L=`${k?`${X(e[k]??0)} to`:"up to"} ${X(e[k+1]??0)}`;return r("span",{"data-hint":x?`${m}: ${We(x,"step")} took ${L}. ${Zn(n)}`:void 0,children:x>0&&r("i",{style:{height:`${x/g*100}%`,background:y}})},e[k])})},"bins")]}),r("span",{}),r("span",{class:"scale",children:(p.length>1?p:[s,i]).map(m=>r("small",{style:{left:`${Math.log(m/s)/Math.log(i/s)*100}%`},children:Kn(m)},m))})]})})}function Zl({rate:e}){let t=e.peak_source?`The peak is ${e.peak_source}.`:"For MFU, put one rank's peak FLOP/s in the setting as `peak_flops`.";return r(ue,{title:"FLOPs",about:"of the whole run, without warm-up",wide:!0,children:[r(Ln,{figures:[["Achieved",`${Vs(e.per_second)}/s`,"The steps' FLOPs divided by their whole time."],["MFU",e.mfu!==null&&Ie(e.mfu),"Model FLOPs utilisation: the share of the peak."],["Peak",e.peak!==null&&`${Vs(e.peak)}/s`,"Of all devices together."],["Per step",Vs(e.per_step),"Of all ranks together."]]}),r("p",{class:"quiet",children:r(st,{text:`The FLOPs are ${e.source}. ${t}`})})]})}function Jl({loader:{alone:e,wait:t,hidden:n,headroom:o}}){let s=[["Loader alone, mean",X(e.mean),"A batch after the first, drawn with no model. Measured on the host clock."],["p95",X(e.p95),"95% of those batches took less."],["First batch",X(e.first),"It includes starting the loader."],["Batches a second",e.mean>0&&ht(1/e.mean),"The most steps a second that this loader can feed."],["The loop waited",X(t),"The mean of the phase data."],["Hidden behind other work",e.workers===0&&!n?"nothing: no workers":`${X(n)} (${Ie(e.mean?n/e.mean:0,0)})`,"The part of the loader's time that the loop did not wait for."]];return r(ue,{title:"Loader",about:`${H(e.batches)} batches drawn with no model`,wide:!0,children:[r(Ln,{figures:s}),o!==null&&r("p",{class:"quiet",children:["Headroom ",H(o,2),"\xD7:"," ",o>=1?"the loader is faster than the rest of the step by this factor, so prefetching can hide it.":"the loader is slower than the rest of the step, so prefetching alone cannot hide it."]})]})}function Ql(e){let t=e.rank_count>1?", for the lowest rank":"";return`Measured on the ${e.has_device_clock?"device clock where there is one":"host clock"}${t}.`}function Xl({run:e}){if(!e.timers.length)return null;let t=[se("Timer",o=>o.name),gt("Count","The intervals that were stored.",o=>o.stats.count),Lt("Total","The sum of those intervals.",o=>o.stats.sum),Lt("Mean","The mean interval.",o=>o.stats.mean),Lt("Median","Half of the intervals were shorter.",o=>o.stats.median),Lt("p95","95% of the intervals were shorter.",o=>o.stats.p95),Lt("Max","The longest interval.",o=>o.stats.max)];return r(xe,{title:"Timers",about:"may overlap each other and the phases",columns:t,rows:e.timers,basis:"Measured.",sortable:!0,wide:!0})}function ec({run:e,causes:t}){let{opener:n,topLine:o}=Js(t,!0,l=>l.is_steps||l.name==="total"?void 0:l.name),s=e.wall_time.reduce((l,p)=>l+p.seconds,0);if(!s)return null;let i=[se("Part",l=>l.is_steps?`${l.name} steps`:l.name),...o,Lt("Time","The steps of a mode, warm-up included, or time outside all steps.",l=>l.seconds),Po("Share","Its part of the time for which the run had a writer.",l=>l.seconds/s),{title:"Of the run",look:"picture",show:l=>l.name!=="total"&&r("i",{class:"meter",style:{width:`${l.seconds/s*100}%`}})}],a={name:"total",is_steps:!1,seconds:s};return r(xe,{title:"Wall time",about:"the steps, and the gaps between them",columns:i,rows:e.wall_time,opener:n,look:o.length?"roomy":"",footer:a,basis:Ql(e)})}var Of=[se("Epoch",e=>e.epoch),gt("Steps","Its training steps.",e=>e.steps),Lt("Train","The time of its training steps.",e=>e.train),Lt("Eval","The time of its evaluation steps.",e=>e.eval),Lt("Rest","Outside those steps: callbacks and checkpoints at the epoch's end.",e=>e.rest),Lt("Total","The whole epoch.",e=>e.total)];function tc({run:e}){if(!e.epochs.length)return null;let t=e.epoch_count>e.epochs.length&&`the last ${H(e.epochs.length)} of ${H(e.epoch_count)}`;return r(xe,{title:"Epochs",about:t,columns:Of,rows:e.epochs,basis:Ql(e),look:"short"})}var Df=60;function nc({run:e}){let t=Object.entries(e.setting).map(([n,o])=>[n,Bs(o)]);return t.length?r(ue,{title:"Setting",csv:()=>[["key","value"],...t],wide:!0,children:r("dl",{children:t.map(([n,o])=>r("div",{class:(o?.length??0)>Df?"long":void 0,children:[r("dt",{children:n}),r("dd",{children:o})]},n))})}):null}var Tr="It is for the whole GPU, with any other process on it.",If=[{title:"Device use",source:"utilisation",unit:"fraction",curves:[["gpu_busy","busy",`The share of the time in which a kernel ran. ${Tr}`],["gpu_throttled","throttled","Whether heat or a limit on power had lowered the GPU's clock."]]},{title:"Device power",source:"utilisation",unit:"W",curves:[["gpu_watts","power",Tr]]},{title:"CPU use",source:"utilisation",unit:"cores",curves:[["process_cores","process","The processor time of all of its threads, for each second."],["workers_cores","workers","The same for the loader's workers, and any other child processes."]]},{title:"Waiting for a core",source:"utilisation",unit:"fraction",curves:[["core_wait","waiting","The share of the time in which the main thread was ready, but had no core."]]},{title:"CPU throttling",source:"utilisation",unit:"fraction",curves:[["cpu_throttled","throttled","The share of periods in which the container used up its CPU quota."]]},{title:"Memory",source:"memory",unit:"bytes",curves:[["process","process","Its resident memory, without the loader's workers."],["device","device","What PyTorch's tensors held at that moment."],["device_peak","device peak","The most that they had held until then."],["workers","workers","What the loader's workers hold and do not share."],["gpu","whole GPU",`What the driver has given out. ${Tr}`]]}],Ff=[{sign:"\u2501",colour:"#56b4e9",dash:[]},{sign:"\u254D",colour:"#009e73",dash:[7,3]},{sign:"\u2509",colour:"#e69f00",dash:[2,3]},{sign:"\u2501",colour:"#cc79a7",dash:[]},{sign:"\u254D",colour:"#6f63c4",dash:[7,3]}],[rs,as,zf]=[170,76,22];function oc({run:e}){return r(te,{children:If.map(t=>{let n=e[t.source],o=t.curves.some(([s])=>n?.curves[s]?.some(Boolean));return n&&o&&r(Hf,{kind:t,samples:n,several:e.rank_count>1},t.title)})})}function Hf({kind:e,samples:t,several:n}){let{dark:o}=Y(),[{title:s,unit:i},{seconds:a,steps:c,curves:l,rank:p}]=[e,t],d=Ff.flatMap((_,M)=>{let[P="",z,T]=e.curves[M]??[],A=l[P];return A?[{name:P,label:z,hint:T,values:A,known:A.filter(C=>C!==null),..._}]:[]}),m=Math.max(...d.flatMap(_=>_.known)),[b,g]=[(i==="fraction"?1:m)*1.1,Math.max(...a,.001)],{attributes:y}=Eo(rs,(_,M)=>{let P=A=>as+Math.max(A,0)/g*(M-as-8),z=A=>6+(1-A/b)*(rs-zf-6);_.textAlign="right";for(let A of ei(0,b,4))_.fillStyle=wt(o).grid,_.fillRect(as,Math.round(z(A)),P(g)-as,1),_.fillStyle=wt(o).text,_.fillText(cn(A,i),as-8,z(A));_.fillText(`${X(g)}, step ${H(c.at(-1)??0)}`,P(g),rs-8),_.textAlign="center",_.fillText("0",P(0),rs-8);let T=a.findIndex(A=>A>=g*.4);(a[T]??g)<g*.6&&M>440&&_.fillText(`step ${H(c[T]??0)}`,P(a[T]??0),rs-8),_.lineWidth=2;for(let{values:A,known:C,colour:V,dash:$}of d)_.strokeStyle=_.fillStyle=V,_.setLineDash($),_.beginPath(),A.forEach((S,D)=>{S!==null&&(_.lineTo(P(a[D]??0),z(S)),C.length<20&&_.fillRect(P(a[D]??0)-2,z(S)-2,4,4))}),_.stroke()}),x=()=>[["time since the first step (s)",...d.map(({name:_})=>`${_} (${i})`),"step"],...a.map((_,M)=>[_,...d.map(({values:P})=>P[M]),c[M]])],k=_=>i==="bytes"?`at most ${cn(Math.max(..._),i)}`:`mean ${cn(_.reduce((M,P)=>M+P)/_.length,i)}`,L=d.map(({name:_,label:M,hint:P,known:z,sign:T,colour:A})=>r(Ke,{hint:`${P} Sampled every few seconds.`,children:[r("span",{style:{color:A},children:T})," ",M,", ",k(z)]},_));return r(ue,{title:s,about:[n&&r("span",{children:["rank ",p]},"rank"),L],csv:x,children:r("canvas",{...y,"aria-label":`${s} over the run's time`})})}function Rr({marks:e}){let t={warmup:"warm-up",retrace:"compiled again"};return e.map(n=>r("span",{class:"badge",children:t[n]??n},n))}function ri({steps:e,summary:t}){let{go:n}=Y(),o=[se("Step",s=>s.step,({step:s})=>r("button",{type:"button",class:"link","aria-label":`Open step ${H(s)}`,onClick:()=>n({view:"step",step:s,span:void 0}),children:H(s)})),pe("Time (ms)","The whole step.",s=>s.total),se("Slow in",s=>[s.is_slow&&s.phase,s.rank!==null&&`on rank ${s.rank}`,s.where?.replaceAll("`",""),...s.marks].filter(Boolean).join(" "),({phase:s,marks:i,where:a,rank:c,is_slow:l})=>r(te,{children:[l?r(Be,{name:s,plain:!0}):r("span",{class:"quiet",children:"no slower than usual"}),c!==null&&` on rank ${c}`,a&&r("span",{class:"quiet",children:[" ",r(st,{text:a})]}),r(Rr,{marks:i})]}),"The phase that was furthest above its usual time, and where the training thread was if the step stalled.")];return r(xe,{title:"Slowest steps",columns:o,rows:e,basis:Zn(t),look:"tall",zooms:!0})}var Vf={phases:"Phases",lines:"Lines of code",slowest:"Slow steps",resources:"Device, CPU and memory",wall:"Epochs and gaps",setting:"Setting"};function sc({run:e,tables:t,causes:n,isLoading:o}){let{viewState:s,go:i}=Y(),{summary:a,distribution:c,slowest:l=[],range:p=null}=t.data??{},d={phases:!!a&&[r(Gl,{summary:a,asked:t.asked??{},range:p,causes:n.data},"phases"),r(Kl,{summary:a},"throughput"),e.flops&&r(Zl,{rate:e.flops},"flops"),r(jl,{summary:a},"measures"),a.loader&&r(Jl,{loader:a.loader},"loader")],lines:!!a&&[n.data&&r(oi,{causes:n.data,asked:n.asked??{}},"lines"),!n.data&&n.isLoading&&r(ln,{children:"Reading the stack samples\u2026"},"loading")],slowest:!!a&&[r(ri,{steps:l,summary:a},"slowest"),c&&r(Yl,{distribution:c,summary:a},"distributions")],resources:!!(a?.device??e.memory??e.utilisation)&&[a?.device&&r(ii,{device:a.device,step:a.total.mean},"device"),r(oc,{run:e},"samples")],wall:e.wall_time.length+e.epochs.length+e.timers.length>0&&[r(ec,{run:e,causes:n.data},"wall"),r(tc,{run:e},"epochs"),r(Xl,{run:e},"timers")],setting:Object.keys(e.setting).length>0&&[r(nc,{run:e},"setting")]},m=ar.filter(g=>d[g]),b=m.find(g=>g===s.detail)??m[0];return b?r("div",{id:"details",tabIndex:-1,children:[r("nav",{"aria-label":"Details",children:m.map(g=>r("button",{type:"button","aria-current":g===b||void 0,onClick:()=>i({detail:g}),children:Vf[g]},g))}),r(Pt,{isLoading:o||t.isLoading||b==="lines"&&n.isLoading,children:d[b]},b)]}):null}var Wf=.005,ac="#d55e00",lc={model:{meaning:"The model's usual work in the steps."},phase:{meaning:"The usual time of this phase in the steps."},beyond:{meaning:"What slow steps took beyond the usual.",isLost:!0},waiting:{meaning:"Ranks waiting for a slower rank.",colour:"#cc79a7",isLost:!0},compiling:{meaning:"Compiling the same function again.",colour:ac,isLost:!0},between:{meaning:"Time between the steps.",colour:"#7a5c2e"},restart:{meaning:"What restarts have cost.",colour:"#882255",isLost:!0},unrecorded:{meaning:"Time of which the log has no record.",colour:"#80868b",isLost:!0},unfinished:{meaning:"The time since the last step ended.",colour:"#b3261e",isLost:!0},once:{meaning:"A one-off cost, which does not grow with the run.",colour:"#80868b"}};function ic(e,t,n){let{colour:o,isLost:s}=lc[e.kind]??{},i=t.filter(p=>p.kind===e.kind&&p.seconds>e.seconds).length,a=e.of===null?ac:n.colour(e.of),c=o?`color-mix(in srgb, ${o} ${100-25*(i%3)}%, white)`:a,l=`${c} 0 35%, var(--surface) 0 50%, ${c} 0 85%, var(--surface) 0`;return s?`linear-gradient(135deg, ${l}) 0 0 / 8px 8px`:c}function rc(e){return`${e.name}: ${X(e.seconds)}, ${Ie(e.share)} of the time. ${lc[e.kind]?.meaning}`}function cc({run:{ledger:e,goodput:t}}){let n=Re(Pe);if(!e.length)return null;let o=l=>l.reduce((p,d)=>p+d.seconds,0),s=o(e),i=o(e.filter(({kind:l})=>l!=="once"&&l!=="unfinished")),a=()=>[["name","kind","time (s)","share (%)"],...e.map(l=>[l.name,l.kind,l.seconds,l.share*100])],c=r("span",{children:[X(s)," in all",t!==null&&r(te,{children:[", ",r(Ke,{hint:"The share of the wall time that went into training steps that were kept.",children:"goodput"})," ",r("b",{class:"goodput",children:Ie(t,0)})]})]});return r($o,{title:"Where the time went",question:"Where does the time go?",id:"ledger",csv:a,children:[r("span",{class:"ledger-bar",children:e.map(l=>r("span",{"data-hint":rc(l),style:{width:`${l.share*100}%`,background:ic(l,e,n)}},l.kind+l.name))}),r("ul",{class:"ledger",children:e.filter(l=>l.share>=Wf).map(l=>r("li",{"data-hint":rc(l),children:[r("i",{style:{background:ic(l,e,n)}}),l.name," ",r("b",{children:Ie(l.share,l.share<.1?1:0)})]},l.kind+l.name))}),r("p",{class:"quiet",children:[c,".",i<.95*s&&` The findings judge the ${X(i)} that remain without the one-off costs.`]})]})}var ls={warmup:{sign:"\u25A8",title:"warm-up",hint:"Slow steps at the start or after a resume. The figures leave them out."},profiled:{sign:"\u25C6",title:"profiled",hint:"A profiler ran and slowed these steps. The figures leave them out."},retrace:{sign:"\u2731",title:"compiled again",hint:"The model was traced or compiled again in this step."},missing:{sign:"\u2715",title:"no data",hint:"These step numbers have no step: they were dropped, lost or not logged."},epoch:{sign:"\u250A",title:"epoch",hint:"A new epoch begins."},resume:{sign:"\u25B6",title:"resume",hint:"The run was started again here."},validation:{sign:"\u25CF",title:"validation",hint:"Evaluation steps ran here. They are not part of training's time."}};var Bf="uplot",Uf="u-hz",qf="u-vt",Gf="u-title",Kf="u-wrap",jf="u-under",Yf="u-over",Zf="u-axis",Xn="u-off",Jf="u-select",Qf="u-cursor-x",Xf="u-cursor-y",ed="u-cursor-pt",td="u-legend",nd="u-live",od="u-inline",sd="u-series",id="u-marker",uc="u-label",rd="u-value",us="width",ps="height";var pc="bottom",Ao="left",Pr="right",qr="#000",fc=qr+"0",Mr="mousemove",dc="mousedown",Lr="mouseup",mc="mouseenter",hc="mouseleave",gc="dblclick",ad="resize",ld="scroll",wc="change",pi="dppxchange",Gr="--",Ho=typeof window<"u",Or=Ho?document:null,Oo=Ho?window:null,cd=Ho?navigator:null,be,ai;function Dr(){let e=devicePixelRatio;be!=e&&(be=e,ai&&Fr(wc,ai,Dr),ai=matchMedia(`(min-resolution: ${be-.001}dppx) and (max-resolution: ${be+.001}dppx)`),eo(wc,ai,Dr),Oo.dispatchEvent(new CustomEvent(pi)))}function $t(e,t){if(t!=null){let n=e.classList;!n.contains(t)&&n.add(t)}}function Ir(e,t){let n=e.classList;n.contains(t)&&n.remove(t)}function Ae(e,t,n){e.style[t]=n+"px"}function Zt(e,t,n,o){let s=Or.createElement(e);return t!=null&&$t(s,t),n?.insertBefore(s,o),s}function Ht(e,t){return Zt("div",e,t)}var bc=new WeakMap;function pn(e,t,n,o,s){let i="translate("+t+"px,"+n+"px)",a=bc.get(e);i!=a&&(e.style.transform=i,bc.set(e,i),t<0||n<0||t>o||n>s?$t(e,Xn):Ir(e,Xn))}var _c=new WeakMap;function vc(e,t,n){let o=t+n,s=_c.get(e);o!=s&&(_c.set(e,o),e.style.background=t,e.style.borderColor=n)}var xc=new WeakMap;function yc(e,t,n,o){let s=t+""+n,i=xc.get(e);s!=i&&(xc.set(e,s),e.style.height=n+"px",e.style.width=t+"px",e.style.marginLeft=o?-t/2+"px":0,e.style.marginTop=o?-n/2+"px":0)}var Kr={passive:!0},ud={...Kr,capture:!0};function eo(e,t,n,o){t.addEventListener(e,n,o?ud:Kr)}function Fr(e,t,n,o){t.removeEventListener(e,n,Kr)}Ho&&Dr();function Jt(e,t,n,o){let s;n=n||0,o=o||t.length-1;let i=o<=2147483647;for(;o-n>1;)s=i?n+o>>1:Et((n+o)/2),t[s]<e?n=s:o=s;return e-t[n]<=t[o]-e?n:o}function Zc(e){return(n,o,s)=>{let i=-1,a=-1;for(let c=o;c<=s;c++)if(e(n[c])){i=c;break}for(let c=s;c>=o;c--)if(e(n[c])){a=c;break}return[i,a]}}var Jc=e=>e!=null,Qc=e=>e!=null&&e>0,mi=Zc(Jc),pd=Zc(Qc);function fd(e,t,n,o=0,s=!1){let i=s?pd:mi,a=s?Qc:Jc;[t,n]=i(e,t,n);let c=e[t],l=e[t];if(t>-1)if(o==1)c=e[t],l=e[n];else if(o==-1)c=e[n],l=e[t];else for(let p=t;p<=n;p++){let d=e[p];a(d)&&(d<c?c=d:d>l&&(l=d))}return[c??Se,l??-Se]}function hi(e,t,n,o){let s=Cc(e),i=Cc(t);e==t&&(s==-1?(e*=n,t/=n):(e/=n,t*=n));let a=n==10?wn:Xc,c=s==1?Et:Vt,l=i==1?Vt:Et,p=c(a(Ze(e))),d=l(a(Ze(t))),m=Do(n,p),b=Do(n,d);return n==10&&(p<0&&(m=Ce(m,-p)),d<0&&(b=Ce(b,-d))),o||n==2?(e=m*s,t=b*i):(e=ou(e,m),t=gi(t,b)),[e,t]}function jr(e,t,n,o){let s=hi(e,t,n,o);return e==0&&(s[0]=0),t==0&&(s[1]=0),s}var Yr=.1,kc={mode:3,pad:Yr},ds={pad:0,soft:null,mode:0},dd={min:ds,max:ds};function fi(e,t,n,o){return wi(n)?Sc(e,t,n):(ds.pad=n,ds.soft=o?0:null,ds.mode=o?3:0,Sc(e,t,dd))}function me(e,t){return e??t}function md(e,t,n){for(t=me(t,0),n=me(n,e.length-1);t<=n;){if(e[t]!=null)return!0;t++}return!1}function Sc(e,t,n){let o=n.min,s=n.max,i=me(o.pad,0),a=me(s.pad,0),c=me(o.hard,-Se),l=me(s.hard,Se),p=me(o.soft,Se),d=me(s.soft,-Se),m=me(o.mode,0),b=me(s.mode,0),g=t-e,y=wn(g),x=bt(Ze(e),Ze(t)),k=wn(x),L=Ze(k-y);(g<1e-24||L>10)&&(g=0,(e==0||t==0)&&(g=1e-24,m==2&&p!=Se&&(i=0),b==2&&d!=-Se&&(a=0)));let _=g||x||1e3,M=wn(_),P=Do(10,Et(M)),z=_*(g==0?e==0?.1:1:i),T=Ce(ou(e-z,P/10),24),A=e>=p&&(m==1||m==3&&T<=p||m==2&&T>=p)?p:Se,C=bt(c,T<A&&e>=A?A:Qt(A,T)),V=_*(g==0?t==0?.1:1:a),$=Ce(gi(t+V,P/10),24),S=t<=d&&(b==1||b==3&&$>=d||b==2&&$<=d)?d:-Se,D=Qt(l,$>S&&t<=S?S:bt(S,$));return C==D&&C==0&&(D=100),[C,D]}var hd=new Intl.NumberFormat(Ho?cd.language:"en-US"),Zr=e=>hd.format(e),At=Math,ui=At.PI,Ze=At.abs,Et=At.floor,Ye=At.round,Vt=At.ceil,Qt=At.min,bt=At.max,Do=At.pow,Cc=At.sign,wn=At.log10,Xc=At.log2,gd=(e,t=1)=>At.sinh(e)*t,$r=(e,t=1)=>At.asinh(e/t),Se=1/0;function Tc(e){return(wn((e^e>>31)-(e>>31))|0)+1}function zr(e,t,n){return Qt(bt(e,t),n)}function eu(e){return typeof e=="function"}function ae(e){return eu(e)?e:()=>e}var wd=()=>{},tu=e=>e,nu=(e,t)=>t,bd=e=>null,Rc=e=>!0,Pc=(e,t)=>e==t,_d=/\.\d*?(?=9{6,}|0{6,})/gm,to=e=>{if(iu(e)||En.has(e))return e;let t=`${e}`,n=t.match(_d);if(n==null)return e;let o=n[0].length-1;if(t.indexOf("e-")!=-1){let[s,i]=t.split("e");return+`${to(s)}e${i}`}return Ce(e,o)};function Jn(e,t){return to(Ce(to(e/t))*t)}function gi(e,t){return to(Vt(to(e/t))*t)}function ou(e,t){return to(Et(to(e/t))*t)}function Ce(e,t=0){if(iu(e))return e;let n=10**t,o=e*n*(1+Number.EPSILON);return Ye(o)/n}var En=new Map;function su(e){return((""+e).split(".")[1]||"").length}function hs(e,t,n,o){let s=[],i=o.map(su);for(let a=t;a<n;a++){let c=Ze(a),l=Ce(Do(e,a),c);for(let p=0;p<o.length;p++){let d=e==10?+`${o[p]}e${a}`:o[p]*l,m=(a>=0?0:c)+(a>=i[p]?0:i[p]),b=e==10?d:Ce(d,m);s.push(b),En.set(b,m)}}return s}var ms={},Jr=[],Io=[null,null],$n=Array.isArray,iu=Number.isInteger,vd=e=>e===void 0;function Mc(e){return typeof e=="string"}function wi(e){let t=!1;if(e!=null){let n=e.constructor;t=n==null||n==Object}return t}function xd(e){return e!=null&&typeof e=="object"}var yd=Object.getPrototypeOf(Uint8Array),ru="__proto__";function Fo(e,t=wi){let n;if($n(e)){let o=e.find(s=>s!=null);if($n(o)||t(o)){n=Array(e.length);for(let s=0;s<e.length;s++)n[s]=Fo(e[s],t)}else n=e.slice()}else if(e instanceof yd)n=e.slice();else if(t(e)){n={};for(let o in e)o!=ru&&(n[o]=Fo(e[o],t))}else n=e;return n}function Ue(e){let t=arguments;for(let n=1;n<t.length;n++){let o=t[n];for(let s in o)s!=ru&&(wi(e[s])?Ue(e[s],Fo(o[s])):e[s]=Fo(o[s]))}return e}var kd=0,Sd=1,Cd=2;function Td(e,t,n){for(let o=0,s,i=-1;o<t.length;o++){let a=t[o];if(a>i){for(s=a-1;s>=0&&e[s]==null;)e[s--]=null;for(s=a+1;s<n&&e[s]==null;)e[i=s++]=null}}}function Rd(e,t){if(Ld(e)){let a=e[0].slice();for(let c=1;c<e.length;c++)a.push(...e[c].slice(1));return $d(a[0])||(a=Md(a)),a}let n=new Set;for(let a=0;a<e.length;a++){let l=e[a][0],p=l.length;for(let d=0;d<p;d++)n.add(l[d])}let o=[Array.from(n).sort((a,c)=>a-c)],s=o[0].length,i=new Map;for(let a=0;a<s;a++)i.set(o[0][a],a);for(let a=0;a<e.length;a++){let c=e[a],l=c[0];for(let p=1;p<c.length;p++){let d=c[p],m=Array(s).fill(void 0),b=t?t[a][p]:Sd,g=[];for(let y=0;y<d.length;y++){let x=d[y],k=i.get(l[y]);x===null?b!=kd&&(m[k]=x,b==Cd&&g.push(k)):m[k]=x}Td(m,g,s),o.push(m)}}return o}var Pd=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Md(e){let t=e[0],n=t.length,o=Array(n);for(let i=0;i<o.length;i++)o[i]=i;o.sort((i,a)=>t[i]-t[a]);let s=[];for(let i=0;i<e.length;i++){let a=e[i],c=Array(n);for(let l=0;l<n;l++)c[l]=a[o[l]];s.push(c)}return s}function Ld(e){let t=e[0][0],n=t.length;for(let o=1;o<e.length;o++){let s=e[o][0];if(s.length!=n)return!1;if(s!=t){for(let i=0;i<n;i++)if(s[i]!=t[i])return!1}}return!0}function $d(e,t=100){let n=e.length;if(n<=1)return!0;let o=0,s=n-1;for(;o<=s&&e[o]==null;)o++;for(;s>=o&&e[s]==null;)s--;if(s<=o)return!0;let i=bt(1,Et((s-o+1)/t));for(let a=e[o],c=o+i;c<=s;c+=i){let l=e[c];if(l!=null){if(l<=a)return!1;a=l}}return!0}var au=["January","February","March","April","May","June","July","August","September","October","November","December"],lu=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function cu(e){return e.slice(0,3)}var Ed=lu.map(cu),Ad=au.map(cu),Nd={MMMM:au,MMM:Ad,WWWW:lu,WWW:Ed};function cs(e){return(e<10?"0":"")+e}function Od(e){return(e<10?"00":e<100?"0":"")+e}var Dd={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,t)=>t.MMMM[e.getMonth()],MMM:(e,t)=>t.MMM[e.getMonth()],MM:e=>cs(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>cs(e.getDate()),D:e=>e.getDate(),WWWW:(e,t)=>t.WWWW[e.getDay()],WWW:(e,t)=>t.WWW[e.getDay()],HH:e=>cs(e.getHours()),H:e=>e.getHours(),h:e=>{let t=e.getHours();return t==0?12:t>12?t-12:t},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>cs(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>cs(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>Od(e.getMilliseconds())};function Qr(e,t){t=t||Nd;let n=[],o=/\{([a-z]+)\}|[^{]+/gi,s;for(;s=o.exec(e);)n.push(s[0][0]=="{"?Dd[s[1]]:s[0]);return i=>{let a="";for(let c=0;c<n.length;c++)a+=typeof n[c]=="string"?n[c]:n[c](i,t);return a}}var Id=new Intl.DateTimeFormat().resolvedOptions().timeZone;function Fd(e,t){let n;return t=="UTC"||t=="Etc/UTC"?n=new Date(+e+e.getTimezoneOffset()*6e4):t==Id?n=e:(n=new Date(e.toLocaleString("en-US",{timeZone:t})),n.setMilliseconds(e.getMilliseconds())),n}var uu=e=>e%1==0,di=[1,2,2.5,5],zd=hs(10,-32,0,di),pu=hs(10,0,32,di),Hd=pu.filter(uu),Qn=zd.concat(pu),Xr=`
`,fu="{YYYY}",Lc=Xr+fu,du="{M}/{D}",fs=Xr+du,li=fs+"/{YY}",mu="{aa}",Vd="{h}:{mm}",No=Vd+mu,$c=Xr+No,Ec=":{ss}",ye=null;function hu(e){let t=e*1e3,n=t*60,o=n*60,s=o*24,i=s*30,a=s*365,l=(e==1?hs(10,0,3,di).filter(uu):hs(10,-3,0,di)).concat([t,t*5,t*10,t*15,t*30,n,n*5,n*10,n*15,n*30,o,o*2,o*3,o*4,o*6,o*8,o*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,i,i*2,i*3,i*4,i*6,a,a*2,a*5,a*10,a*25,a*50,a*100]),p=[[a,fu,ye,ye,ye,ye,ye,ye,1],[s*28,"{MMM}",Lc,ye,ye,ye,ye,ye,1],[s,du,Lc,ye,ye,ye,ye,ye,1],[o,"{h}"+mu,li,ye,fs,ye,ye,ye,1],[n,No,li,ye,fs,ye,ye,ye,1],[t,Ec,li+" "+No,ye,fs+" "+No,ye,$c,ye,1],[e,Ec+".{fff}",li+" "+No,ye,fs+" "+No,ye,$c,ye,1]];function d(m){return(b,g,y,x,k,L)=>{let _=[],M=k>=a,P=k>=i&&k<a,z=m(y),T=Ce(z*e,3),A=Er(z.getFullYear(),M?0:z.getMonth(),P||M?1:z.getDate()),C=Ce(A*e,3);if(P||M){let V=P?k/i:0,$=M?k/a:0,S=T==C?T:Ce(Er(A.getFullYear()+$,A.getMonth()+V,1)*e,3),D=new Date(Ye(S/e)),O=D.getFullYear(),K=D.getMonth();for(let E=0;S<=x;E++){let J=Er(O+$*E,K+V*E,1),U=J-m(Ce(J*e,3));S=Ce((+J+U)*e,3),S<=x&&_.push(S)}}else{let V=k>=s?s:k,$=Et(y)-Et(T),S=C+$+gi(T-C,V);_.push(S);let D=m(S),O=D.getHours()+D.getMinutes()/n+D.getSeconds()/o,K=k/o,E=b.axes[g]._space,J=L/E;for(;S=Ce(S+k,e==1?0:3),!(S>x);)if(K>1){let U=Et(Ce(O+K,6))%24,le=m(S).getHours()-U;le>1&&(le=-1),S-=le*o,O=(O+K)%24;let _e=_[_.length-1];Ce((S-_e)/k,3)*J>=.7&&_.push(S)}else _.push(S)}return _}}return[l,p,d]}var[Wd,Bd,Ud]=hu(1),[qd,Gd,Kd]=hu(.001);hs(2,-53,53,[1]);function Ac(e,t){return e.map(n=>n.map((o,s)=>s==0||s==8||o==null?o:t(s==1||n[8]==0?o:n[1]+o)))}function Nc(e,t){return(n,o,s,i,a)=>{let c=t.find(y=>a>=y[0])||t[t.length-1],l,p,d,m,b,g;return o.map(y=>{let x=e(y),k=x.getFullYear(),L=x.getMonth(),_=x.getDate(),M=x.getHours(),P=x.getMinutes(),z=x.getSeconds(),T=k!=l&&c[2]||L!=p&&c[3]||_!=d&&c[4]||M!=m&&c[5]||P!=b&&c[6]||z!=g&&c[7]||c[1];return l=k,p=L,d=_,m=M,b=P,g=z,T(x)})}}function jd(e,t){let n=Qr(t);return(o,s,i,a,c)=>s.map(l=>n(e(l)))}function Er(e,t,n){return new Date(e,t,n)}function Oc(e,t){return t(e)}var Yd="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Dc(e,t){return(n,o,s,i)=>i==null?Gr:t(e(o))}function Zd(e,t){let n=e.series[t];return n.width?n.stroke(e,t):n.points.width?n.points.stroke(e,t):null}function Jd(e,t){return e.series[t].fill(e,t)}var Qd={show:!0,live:!0,isolate:!1,mount:wd,markers:{show:!0,width:2,stroke:Zd,fill:Jd,dash:"solid"},idx:null,idxs:null,values:[]};function Xd(e,t){let n=e.cursor.points,o=Ht(),s=n.size(e,t);Ae(o,us,s),Ae(o,ps,s);let i=s/-2;Ae(o,"marginLeft",i),Ae(o,"marginTop",i);let a=n.width(e,t,s);return a&&Ae(o,"borderWidth",a),o}function em(e,t){let n=e.series[t].points;return n._fill||n._stroke}function tm(e,t){let n=e.series[t].points;return n._stroke||n._fill}function nm(e,t){return e.series[t].points.size}var Ar=[0,0];function om(e,t,n){return Ar[0]=t,Ar[1]=n,Ar}function ci(e,t,n,o=!0){return s=>{s.button==0&&(!o||s.target==t)&&n(s)}}function Nr(e,t,n,o=!0){return s=>{(!o||s.target==t)&&n(s)}}var sm={show:!0,x:!0,y:!0,lock:!1,move:om,points:{one:!1,show:Xd,size:nm,width:0,stroke:tm,fill:em},bind:{mousedown:ci,mouseup:ci,click:ci,dblclick:ci,mousemove:Nr,mouseleave:Nr,mouseenter:Nr},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,t)=>{t.stopPropagation(),t.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,t,n,o,s)=>o-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},gu={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},ea=Ue({},gu,{filter:nu}),wu=Ue({},ea,{size:10}),bu=Ue({},gu,{show:!1}),ta='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',_u="bold "+ta,vu=1.5,Ic={show:!0,scale:"x",stroke:qr,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:_u,side:2,grid:ea,ticks:wu,border:bu,font:ta,lineGap:vu,rotate:0},im="Value",rm="Time",Fc={show:!0,scale:"x",auto:!1,sorted:1,min:Se,max:-Se,idxs:[]};function am(e,t,n,o,s){return t.map(i=>i==null?"":Zr(i))}function lm(e,t,n,o,s,i,a){let c=[],l=En.get(s)||0;n=a?n:Ce(gi(n,s),l);for(let p=n;p<=o;p=Ce(p+s,l))c.push(Object.is(p,-0)?0:p);return c}function Hr(e,t,n,o,s,i,a){let c=[],l=e.scales[e.axes[t].scale].log,p=l==10?wn:Xc,d=Et(p(n));s=Do(l,d),l==10&&(s=Qn[Jt(s,Qn)]);let m=n,b=s*l;l==10&&(b=Qn[Jt(b,Qn)]);do c.push(m),m=m+s,l==10&&!En.has(m)&&(m=Ce(m,En.get(s))),m>=b&&(s=m,b=s*l,l==10&&(b=Qn[Jt(b,Qn)]));while(m<=o);return c}function cm(e,t,n,o,s,i,a){let l=e.scales[e.axes[t].scale].asinh,p=o>l?Hr(e,t,bt(l,n),o,s):[l],d=o>=0&&n<=0?[0]:[];return(n<-l?Hr(e,t,bt(l,-o),-n,s):[l]).reverse().map(b=>-b).concat(d,p)}var xu=/./,um=/[12357]/,pm=/[125]/,zc=/1/,Vr=(e,t,n,o)=>e.map((s,i)=>t==4&&s==0||i%o==0&&n.test(s.toExponential()[s<0?1:0])?s:null);function fm(e,t,n,o,s){let i=e.axes[n],a=i.scale,c=e.scales[a],l=e.valToPos,p=i._space,d=l(10,a),m=l(9,a)-d>=p?xu:l(7,a)-d>=p?um:l(5,a)-d>=p?pm:zc;if(m==zc){let b=Ze(l(1,a)-d);if(b<p)return Vr(t.slice().reverse(),c.distr,m,Vt(p/b)).reverse()}return Vr(t,c.distr,m,1)}function dm(e,t,n,o,s){let i=e.axes[n],a=i.scale,c=i._space,l=e.valToPos,p=Ze(l(1,a)-l(2,a));return p<c?Vr(t.slice().reverse(),3,xu,Vt(c/p)).reverse():t}function mm(e,t,n,o){return o==null?Gr:t==null?"":Zr(t)}var Hc={show:!0,scale:"y",stroke:qr,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:_u,side:3,grid:ea,ticks:wu,border:bu,font:ta,lineGap:vu,rotate:0};function hm(e,t){let n=3+(e||1)*2;return Ce(n*t,3)}function gm(e,t){let{scale:n,idxs:o}=e.series[0],s=e._data[0],i=e.valToPos(s[o[0]],n,!0),a=e.valToPos(s[o[1]],n,!0),c=Ze(a-i),l=e.series[t],p=c/(l.points.space*be);return o[1]-o[0]<=p}var Vc={scale:null,auto:!0,sorted:0,min:Se,max:-Se},yu=(e,t,n,o,s)=>s,Wc={show:!0,auto:!0,sorted:0,gaps:yu,alpha:1,facets:[Ue({},Vc,{scale:"x"}),Ue({},Vc,{scale:"y"})]},Bc={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:yu,alpha:1,points:{show:gm,filter:null},values:null,min:Se,max:-Se,idxs:[],path:null,clip:null};function wm(e,t,n,o,s){return n/10}var ku={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},bm=Ue({},ku,{time:!1,ori:1}),Uc={};function Su(e,t){let n=Uc[e];return n||(n={key:e,plots:[],sub(o){n.plots.push(o)},unsub(o){n.plots=n.plots.filter(s=>s!=o)},pub(o,s,i,a,c,l,p){for(let d=0;d<n.plots.length;d++)n.plots[d]!=s&&n.plots[d].pub(o,s,i,a,c,l,p)}},e!=null&&(Uc[e]=n)),n}var zo=1,Wr=2;function no(e,t,n){let o=e.mode,s=e.series[t],i=o==2?e._data[t]:e._data,a=e.scales,c=e.bbox,l=i[0],p=o==2?i[1]:i[t],d=o==2?a[s.facets[0].scale]:a[e.series[0].scale],m=o==2?a[s.facets[1].scale]:a[s.scale],b=c.left,g=c.top,y=c.width,x=c.height,k=e.valToPosH,L=e.valToPosV;return d.ori==0?n(s,l,p,d,m,k,L,b,g,y,x,_i,Vo,xi,Tu,Pu):n(s,l,p,d,m,L,k,g,b,x,y,vi,Wo,sa,Ru,Mu)}function na(e,t){let n=0,o=0,s=me(e.bands,Jr);for(let i=0;i<s.length;i++){let a=s[i];a.series[0]==t?n=a.dir:a.series[1]==t&&(a.dir==1?o|=1:o|=2)}return[n,o==1?-1:o==2?1:o==3?2:0]}function _m(e,t,n,o,s){let i=e.mode,a=e.series[t],c=i==2?a.facets[1].scale:a.scale,l=e.scales[c];return s==-1?l.min:s==1?l.max:l.distr==3?l.dir==1?l.min:l.max:0}function bn(e,t,n,o,s,i){return no(e,t,(a,c,l,p,d,m,b,g,y,x,k)=>{let L=a.pxRound,_=p.dir*(p.ori==0?1:-1),M=p.ori==0?Vo:Wo,P,z;_==1?(P=n,z=o):(P=o,z=n);let T=L(m(c[P],p,x,g)),A=L(b(l[P],d,k,y)),C=L(m(c[z],p,x,g)),V=L(b(i==1?d.max:d.min,d,k,y)),$=new Path2D(s);return M($,C,V),M($,T,V),M($,T,A),$})}function bi(e,t,n,o,s,i){let a=null;if(e.length>0){a=new Path2D;let c=t==0?xi:sa,l=n;for(let m=0;m<e.length;m++){let b=e[m];if(b[1]>b[0]){let g=b[0]-l;g>0&&c(a,l,o,g,o+i),l=b[1]}}let p=n+s-l,d=10;p>0&&c(a,l,o-d/2,p,o+i+d)}return a}function vm(e,t,n){let o=e[e.length-1];o&&o[0]==t?o[1]=n:e.push([t,n])}function oa(e,t,n,o,s,i,a){let c=[],l=e.length;for(let p=s==1?n:o;p>=n&&p<=o;p+=s)if(t[p]===null){let m=p,b=p;if(s==1)for(;++p<=o&&t[p]===null;)b=p;else for(;--p>=n&&t[p]===null;)b=p;let g=i(e[m]),y=b==m?g:i(e[b]),x=m-s;g=a<=0&&x>=0&&x<l?i(e[x]):g;let L=b+s;y=a>=0&&L>=0&&L<l?i(e[L]):y,y>=g&&c.push([g,y])}return c}function qc(e){return e==0?tu:e==1?Ye:t=>Jn(t,e)}function Cu(e){let t=e==0?_i:vi,n=e==0?(s,i,a,c,l,p)=>{s.arcTo(i,a,c,l,p)}:(s,i,a,c,l,p)=>{s.arcTo(a,i,l,c,p)},o=e==0?(s,i,a,c,l)=>{s.rect(i,a,c,l)}:(s,i,a,c,l)=>{s.rect(a,i,l,c)};return(s,i,a,c,l,p=0,d=0)=>{p==0&&d==0?o(s,i,a,c,l):(p=Qt(p,c/2,l/2),d=Qt(d,c/2,l/2),t(s,i+p,a),n(s,i+c,a,i+c,a+l,p),n(s,i+c,a+l,i,a+l,d),n(s,i,a+l,i,a,d),n(s,i,a,i+c,a,p),s.closePath())}}var _i=(e,t,n)=>{e.moveTo(t,n)},vi=(e,t,n)=>{e.moveTo(n,t)},Vo=(e,t,n)=>{e.lineTo(t,n)},Wo=(e,t,n)=>{e.lineTo(n,t)},xi=Cu(0),sa=Cu(1),Tu=(e,t,n,o,s,i)=>{e.arc(t,n,o,s,i)},Ru=(e,t,n,o,s,i)=>{e.arc(n,t,o,s,i)},Pu=(e,t,n,o,s,i,a)=>{e.bezierCurveTo(t,n,o,s,i,a)},Mu=(e,t,n,o,s,i,a)=>{e.bezierCurveTo(n,t,s,o,a,i)};function Lu(e){return(t,n,o,s,i)=>no(t,n,(a,c,l,p,d,m,b,g,y,x,k)=>{let{pxRound:L,points:_}=a,M,P;p.ori==0?(M=_i,P=Tu):(M=vi,P=Ru);let z=Ce(_.width*be,3),T=(_.size-_.width)/2*be,A=Ce(T*2,3),C=new Path2D,V=new Path2D,{left:$,top:S,width:D,height:O}=t.bbox;xi(V,$-A,S-A,D+A*2,O+A*2);let K=E=>{if(l[E]!=null){let J=L(m(c[E],p,x,g)),U=L(b(l[E],d,k,y));M(C,J+T,U),P(C,J,U,T,0,ui*2)}};if(i)i.forEach(K);else for(let E=o;E<=s;E++)K(E);return{stroke:z>0?C:null,fill:C,clip:V,flags:zo|Wr}})}function $u(e){return(t,n,o,s,i,a)=>{o!=s&&(i!=o&&a!=o&&e(t,n,o),i!=s&&a!=s&&e(t,n,s),e(t,n,a))}}var xm=$u(Vo),ym=$u(Wo);function Eu(e){let t=me(e?.alignGaps,0);return(n,o,s,i)=>no(n,o,(a,c,l,p,d,m,b,g,y,x,k)=>{[s,i]=mi(l,s,i);let L=a.pxRound,_=O=>L(m(O,p,x,g)),M=O=>L(b(O,d,k,y)),P,z;p.ori==0?(P=Vo,z=xm):(P=Wo,z=ym);let T=p.dir*(p.ori==0?1:-1),A={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:zo},C=A.stroke,V=!1;if(i-s>=x*4){let O=j=>n.posToVal(j,p.key,!0),K=null,E=null,J,U,re,he=_(c[T==1?s:i]),le=_(c[s]),_e=_(c[i]),ne=O(T==1?le+1:_e-1);for(let j=T==1?s:i;j>=s&&j<=i;j+=T){let Ne=c[j],Oe=(T==1?Ne<ne:Ne>ne)?he:_(Ne),ve=l[j];Oe==he?ve!=null?(U=ve,K==null?(P(C,Oe,M(U)),J=K=E=U):U<K?K=U:U>E&&(E=U)):ve===null&&(V=!0):(K!=null&&z(C,he,M(K),M(E),M(J),M(U)),ve!=null?(U=ve,P(C,Oe,M(U)),K=E=J=U):(K=E=null,ve===null&&(V=!0)),he=Oe,ne=O(he+T))}K!=null&&K!=E&&re!=he&&z(C,he,M(K),M(E),M(J),M(U))}else for(let O=T==1?s:i;O>=s&&O<=i;O+=T){let K=l[O];K===null?V=!0:K!=null&&P(C,_(c[O]),M(K))}let[S,D]=na(n,o);if(a.fill!=null||S!=0){let O=A.fill=new Path2D(C),K=a.fillTo(n,o,a.min,a.max,S),E=M(K),J=_(c[s]),U=_(c[i]);T==-1&&([U,J]=[J,U]),P(O,U,E),P(O,J,E)}if(!a.spanGaps){let O=[];V&&O.push(...oa(c,l,s,i,T,_,t)),A.gaps=O=a.gaps(n,o,s,i,O),A.clip=bi(O,p.ori,g,y,x,k)}return D!=0&&(A.band=D==2?[bn(n,o,s,i,C,-1),bn(n,o,s,i,C,1)]:bn(n,o,s,i,C,D)),A})}function km(e){let t=me(e.align,1),n=me(e.ascDesc,!1),o=me(e.alignGaps,0),s=me(e.extend,!1);return(i,a,c,l)=>no(i,a,(p,d,m,b,g,y,x,k,L,_,M)=>{[c,l]=mi(m,c,l);let P=p.pxRound,{left:z,width:T}=i.bbox,A=le=>P(y(le,b,_,k)),C=le=>P(x(le,g,M,L)),V=b.ori==0?Vo:Wo,$={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:zo},S=$.stroke,D=b.dir*(b.ori==0?1:-1),O=C(m[D==1?c:l]),K=A(d[D==1?c:l]),E=K,J=K;s&&t==-1&&(J=z,V(S,J,O)),V(S,K,O);for(let le=D==1?c:l;le>=c&&le<=l;le+=D){let _e=m[le];if(_e==null)continue;let ne=A(d[le]),j=C(_e);t==1?V(S,ne,O):V(S,E,j),V(S,ne,j),O=j,E=ne}let U=E;s&&t==1&&(U=z+T,V(S,U,O));let[re,he]=na(i,a);if(p.fill!=null||re!=0){let le=$.fill=new Path2D(S),_e=p.fillTo(i,a,p.min,p.max,re),ne=C(_e);V(le,U,ne),V(le,J,ne)}if(!p.spanGaps){let le=[];le.push(...oa(d,m,c,l,D,A,o));let _e=p.width*be/2,ne=n||t==1?_e:-_e,j=n||t==-1?-_e:_e;le.forEach(Ne=>{Ne[0]+=ne,Ne[1]+=j}),$.gaps=le=p.gaps(i,a,c,l,le),$.clip=bi(le,b.ori,k,L,_,M)}return he!=0&&($.band=he==2?[bn(i,a,c,l,S,-1),bn(i,a,c,l,S,1)]:bn(i,a,c,l,S,he)),$})}function Gc(e,t,n,o,s,i,a=Se){if(e.length>1){let c=null;for(let l=0,p=1/0;l<e.length;l++)if(t[l]!==void 0){if(c!=null){let d=Ze(e[l]-e[c]);d<p&&(p=d,a=Ze(n(e[l],o,s,i)-n(e[c],o,s,i)))}c=l}}return a}function Sm(e){e=e||ms;let t=me(e.size,[.6,Se,1]),n=e.align||0,o=e.gap||0,s=e.radius;s=s==null?[0,0]:typeof s=="number"?[s,0]:s;let i=ae(s),a=1-t[0],c=me(t[1],Se),l=me(t[2],1),p=me(e.disp,ms),d=me(e.each,g=>{}),{fill:m,stroke:b}=p;return(g,y,x,k)=>no(g,y,(L,_,M,P,z,T,A,C,V,$,S)=>{let D=L.pxRound,O=n,K=o*be,E=c*be,J=l*be,U,re;P.ori==0?[U,re]=i(g,y):[re,U]=i(g,y);let he=P.dir*(P.ori==0?1:-1),le=P.ori==0?xi:sa,_e=P.ori==0?d:(q,Te,qe,lo,On,en,Dn)=>{d(q,Te,qe,On,lo,Dn,en)},ne=me(g.bands,Jr).find(q=>q.series[0]==y),j=ne!=null?ne.dir:0,Ne=L.fillTo(g,y,L.min,L.max,j),ut=D(A(Ne,z,S,V)),Oe,ve,Wt,yt=$,Fe=D(L.width*be),Xt=!1,fn=null,Nt=null,_n=null,io=null;m!=null&&(Fe==0||b!=null)&&(Xt=!0,fn=m.values(g,y,x,k),Nt=new Map,new Set(fn).forEach(q=>{q!=null&&Nt.set(q,new Path2D)}),Fe>0&&(_n=b.values(g,y,x,k),io=new Map,new Set(_n).forEach(q=>{q!=null&&io.set(q,new Path2D)})));let{x0:ro,size:Uo}=p;if(ro!=null&&Uo!=null){O=1,_=ro.values(g,y,x,k),ro.unit==2&&(_=_.map(qe=>g.posToVal(C+qe*$,P.key,!0)));let q=Uo.values(g,y,x,k);Uo.unit==2?ve=q[0]*$:ve=T(q[0],P,$,C)-T(0,P,$,C),yt=Gc(_,M,T,P,$,C,yt),Wt=yt-ve+K}else yt=Gc(_,M,T,P,$,C,yt),Wt=yt*a+K,ve=yt-Wt;Wt<1&&(Wt=0),Fe>=ve/2&&(Fe=0),Wt<5&&(D=tu);let gs=Wt>0,An=yt-Wt-(gs?Fe:0);ve=D(zr(An,J,E)),Oe=(O==0?ve/2:O==he?0:ve)-O*he*((O==0?K/2:0)+(gs?Fe/2:0));let pt={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},ao=Xt?null:new Path2D,dn=null;if(ne!=null)dn=g.data[ne.series[1]];else{let{y0:q,y1:Te}=p;q!=null&&Te!=null&&(M=Te.values(g,y,x,k),dn=q.values(g,y,x,k))}let Nn=U*ve,oe=re*ve;for(let q=he==1?x:k;q>=x&&q<=k;q+=he){let Te=M[q];if(Te==null)continue;if(dn!=null){let _t=dn[q]??0;if(Te-_t==0)continue;ut=A(_t,z,S,V)}let qe=P.distr!=2||p!=null?_[q]:q,lo=T(qe,P,$,C),On=A(me(Te,Ne),z,S,V),en=D(lo-Oe),Dn=D(bt(On,ut)),kt=D(Qt(On,ut)),Ot=Dn-kt;if(Te!=null){let _t=Te<0?oe:Nn,Bt=Te<0?Nn:oe;Xt?(Fe>0&&_n[q]!=null&&le(io.get(_n[q]),en,kt+Et(Fe/2),ve,bt(0,Ot-Fe),_t,Bt),fn[q]!=null&&le(Nt.get(fn[q]),en,kt+Et(Fe/2),ve,bt(0,Ot-Fe),_t,Bt)):le(ao,en,kt+Et(Fe/2),ve,bt(0,Ot-Fe),_t,Bt),_e(g,y,q,en-Fe/2,kt,ve+Fe,Ot)}}return Fe>0?pt.stroke=Xt?io:ao:Xt||(pt._fill=L.width==0?L._fill:L._stroke??L._fill,pt.width=0),pt.fill=Xt?Nt:ao,pt})}function Cm(e,t){let n=me(t?.alignGaps,0);return(o,s,i,a)=>no(o,s,(c,l,p,d,m,b,g,y,x,k,L)=>{[i,a]=mi(p,i,a);let _=c.pxRound,M=U=>_(b(U,d,k,y)),P=U=>_(g(U,m,L,x)),z,T,A;d.ori==0?(z=_i,A=Vo,T=Pu):(z=vi,A=Wo,T=Mu);let C=d.dir*(d.ori==0?1:-1),V=M(l[C==1?i:a]),$=V,S=[],D=[];for(let U=C==1?i:a;U>=i&&U<=a;U+=C)if(p[U]!=null){let he=l[U],le=M(he);S.push($=le),D.push(P(p[U]))}let O={stroke:e(S,D,z,A,T,_),fill:null,clip:null,band:null,gaps:null,flags:zo},K=O.stroke,[E,J]=na(o,s);if(c.fill!=null||E!=0){let U=O.fill=new Path2D(K),re=c.fillTo(o,s,c.min,c.max,E),he=P(re);A(U,$,he),A(U,V,he)}if(!c.spanGaps){let U=[];U.push(...oa(l,p,i,a,C,M,n)),O.gaps=U=c.gaps(o,s,i,a,U),O.clip=bi(U,d.ori,y,x,k,L)}return J!=0&&(O.band=J==2?[bn(o,s,i,a,K,-1),bn(o,s,i,a,K,1)]:bn(o,s,i,a,K,J)),O})}function Tm(e){return Cm(Rm,e)}function Rm(e,t,n,o,s,i){let a=e.length;if(a<2)return null;let c=new Path2D;if(n(c,e[0],t[0]),a==2)o(c,e[1],t[1]);else{let l=Array(a),p=Array(a-1),d=Array(a-1),m=Array(a-1);for(let b=0;b<a-1;b++)d[b]=t[b+1]-t[b],m[b]=e[b+1]-e[b],p[b]=d[b]/m[b];l[0]=p[0];for(let b=1;b<a-1;b++)p[b]===0||p[b-1]===0||p[b-1]>0!=p[b]>0?l[b]=0:(l[b]=3*(m[b-1]+m[b])/((2*m[b]+m[b-1])/p[b-1]+(m[b]+2*m[b-1])/p[b]),isFinite(l[b])||(l[b]=0));l[a-1]=p[a-2];for(let b=0;b<a-1;b++)s(c,e[b]+m[b]/3,t[b]+l[b]*m[b]/3,e[b+1]-m[b]/3,t[b+1]-l[b+1]*m[b]/3,e[b+1],t[b+1])}return c}var Br=new Set;function Kc(){for(let e of Br)e.syncRect(!0)}Ho&&(eo(ad,Oo,Kc),eo(ld,Oo,Kc,!0),eo(pi,Oo,()=>{lt.pxRatio=be}));var Pm=Eu(),Mm=Lu();function jc(e,t,n,o){return(o?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((i,a)=>Ur(i,a,t,n))}function Lm(e,t){return e.map((n,o)=>o==0?{}:Ue({},t,n))}function Ur(e,t,n,o){return Ue({},t==0?n:o,e)}function Au(e,t,n){return t==null?Io:[t,n]}var $m=Au;function Em(e,t,n){return t==null?Io:fi(t,n,Yr,!0)}function Nu(e,t,n,o){return t==null?Io:hi(t,n,e.scales[o].log,!1)}var Am=Nu;function Ou(e,t,n,o){return t==null?Io:jr(t,n,e.scales[o].log,!1)}var Nm=Ou;function Om(e,t,n,o,s){let i=bt(Tc(e),Tc(t)),a=t-e,c=Jt(s/o*a,n);do{let l=n[c],p=o*l/a;if(p>=s&&i+(l<5?En.get(l):0)<=17)return[l,p]}while(++c<n.length);return[0,0]}function Yc(e){let t,n;return e=e.replace(/(\d+)px/,(o,s)=>(t=Ye((n=+s)*be))+"px"),[e,t,n]}function Dm(e){e.show&&[e.font,e.labelFont].forEach(t=>{let n=Ce(t[2]*be,1);t[0]=t[0].replace(/[0-9.]+px/,n+"px"),t[1]=n})}function lt(e,t,n){let o={mode:me(e.mode,1)},s=o.mode;function i(u,f,h,w){let v=f.valToPct(u);return w+h*(f.dir==-1?1-v:v)}function a(u,f,h,w){let v=f.valToPct(u);return w+h*(f.dir==-1?v:1-v)}function c(u,f,h,w){return f.ori==0?i(u,f,h,w):a(u,f,h,w)}o.valToPosH=i,o.valToPosV=a;let l=!1;o.status=0;let p=o.root=Ht(Bf);if(e.id!=null&&(p.id=e.id),$t(p,e.class),e.title){let u=Ht(Gf,p);u.textContent=e.title}let d=Zt("canvas"),m=o.ctx=d.getContext("2d"),b=Ht(Kf,p);eo("click",b,u=>{u.target===y&&(Me!=vo||De!=xo)&&rt.click(o,u)},!0);let g=o.under=Ht(jf,b);b.appendChild(d);let y=o.over=Ht(Yf,b);e=Fo(e);let x=+me(e.pxAlign,1),k=qc(x);(e.plugins||[]).forEach(u=>{u.opts&&(e=u.opts(o,e)||e)});let L=e.ms||.001,_=o.series=s==1?jc(e.series||[],Fc,Bc,!1):Lm(e.series||[null],Wc),M=o.axes=jc(e.axes||[],Ic,Hc,!0),P=o.scales={},z=o.bands=e.bands||[];z.forEach(u=>{u.fill=ae(u.fill||null),u.dir=me(u.dir,-1)});let T=s==2?_[1].facets[0].scale:_[0].scale,A={axes:_p,series:mp},C=(e.drawOrder||["axes","series"]).map(u=>A[u]);function V(u){let f=u.distr==3?h=>wn(h>0?h:u.clamp(o,h,u.min,u.max,u.key)):u.distr==4?h=>$r(h,u.asinh):u.distr==100?h=>u.fwd(h):h=>h;return h=>{let w=f(h),{_min:v,_max:R}=u,N=R-v;return(w-v)/N}}function $(u){let f=P[u];if(f==null){let h=(e.scales||ms)[u]||ms;if(h.from!=null){$(h.from);let w=Ue({},P[h.from],h,{key:u});w.valToPct=V(w),P[u]=w}else{f=P[u]=Ue({},u==T?ku:bm,h),f.key=u;let w=f.time,v=f.range,R=$n(v);if((u!=T||s==2&&!w)&&(R&&(v[0]==null||v[1]==null)&&(v={min:v[0]==null?kc:{mode:1,hard:v[0],soft:v[0]},max:v[1]==null?kc:{mode:1,hard:v[1],soft:v[1]}},R=!1),!R&&wi(v))){let N=v;v=(I,F,W)=>F==null?Io:fi(F,W,N)}f.range=ae(v||(w?$m:u==T?f.distr==3?Am:f.distr==4?Nm:Au:f.distr==3?Nu:f.distr==4?Ou:Em)),f.auto=ae(R?!1:f.auto),f.clamp=ae(f.clamp||wm),f._min=f._max=null,f.valToPct=V(f)}}}$("x"),$("y"),s==1&&_.forEach(u=>{$(u.scale)}),M.forEach(u=>{$(u.scale)});for(let u in e.scales)$(u);let S=P[T],D=S.distr,O,K;S.ori==0?($t(p,Uf),O=i,K=a):($t(p,qf),O=a,K=i);let E={};for(let u in P){let f=P[u];(f.min!=null||f.max!=null)&&(E[u]={min:f.min,max:f.max},f.min=f.max=null)}let J=e.tzDate||(u=>new Date(Ye(u/L))),U=e.fmtDate||Qr,re=L==1?Ud(J):Kd(J),he=Nc(J,Ac(L==1?Bd:Gd,U)),le=Dc(J,Oc(Yd,U)),_e=[],ne=o.legend=Ue({},Qd,e.legend),j=o.cursor=Ue({},sm,{drag:{y:s==2}},e.cursor),Ne=ne.show,ut=j.show,Oe=ne.markers;ne.idxs=_e,Oe.width=ae(Oe.width),Oe.dash=ae(Oe.dash),Oe.stroke=ae(Oe.stroke),Oe.fill=ae(Oe.fill);let ve,Wt,yt,Fe=[],Xt=[],fn,Nt=!1,_n={};if(ne.live){let u=_[1]?_[1].values:null;Nt=u!=null,fn=Nt?u(o,1,0):{_:0};for(let f in fn)_n[f]=Gr}if(Ne)if(ve=Zt("table",td,p),yt=Zt("tbody",null,ve),ne.mount(o,ve),Nt){Wt=Zt("thead",null,ve,yt);let u=Zt("tr",null,Wt);Zt("th",null,u);for(var io in fn)Zt("th",uc,u).textContent=io}else $t(ve,od),ne.live&&$t(ve,nd);let ro={show:!0},Uo={show:!1};function gs(u,f){if(f==0&&(Nt||!ne.live||s==2))return Io;let h=[],w=Zt("tr",sd,yt,yt.childNodes[f]);$t(w,u.class),u.show||$t(w,Xn);let v=Zt("th",null,w);if(Oe.show){let I=Ht(id,v);if(f>0){let F=Oe.width(o,f);F&&(I.style.border=F+"px "+Oe.dash(o,f)+" "+Oe.stroke(o,f)),I.style.background=Oe.fill(o,f)}}let R=Ht(uc,v);u.label instanceof HTMLElement?R.appendChild(u.label):R.textContent=u.label,f>0&&(Oe.show||(R.style.color=u.width>0?Oe.stroke(o,f):Oe.fill(o,f)),pt("click",v,I=>{if(j._lock)return;Fn(I);let F=_.indexOf(u);if((I.ctrlKey||I.metaKey)!=ne.isolate){let W=_.some((B,G)=>G>0&&G!=F&&B.show);_.forEach((B,G)=>{G>0&&nn(G,W?G==F?ro:Uo:ro,!0,Ve.setSeries)})}else nn(F,{show:!u.show},!0,Ve.setSeries)},!1),uo&&pt(mc,v,I=>{j._lock||(Fn(I),nn(_.indexOf(u),ko,!0,Ve.setSeries))},!1));for(var N in fn){let I=Zt("td",rd,w);I.textContent="--",h.push(I)}return[w,h]}let An=new Map;function pt(u,f,h,w=!0){let v=An.get(f)||{},R=j.bind[u](o,f,h,w);R&&(eo(u,f,v[u]=R),An.set(f,v))}function ao(u,f,h){let w=An.get(f)||{};for(let v in w)(u==null||v==u)&&(Fr(v,f,w[v]),delete w[v]);u==null&&An.delete(f)}let dn=0,Nn=0,oe=0,q=0,Te=0,qe=0,lo=Te,On=qe,en=oe,Dn=q,kt=0,Ot=0,_t=0,Bt=0;o.bbox={};let Si=!1,ws=!1,co=!1,In=!1,bs=!1,Dt=!1;function Ci(u,f,h){(h||u!=o.width||f!=o.height)&&ra(u,f),go(!1),co=!0,ws=!0,wo()}function ra(u,f){o.width=dn=oe=u,o.height=Nn=q=f,Te=qe=0,ap(),lp();let h=o.bbox;kt=h.left=Jn(Te*be,.5),Ot=h.top=Jn(qe*be,.5),_t=h.width=Jn(oe*be,.5),Bt=h.height=Jn(q*be,.5)}let sp=3;function ip(){let u=!1,f=0;for(;!u;){f++;let h=wp(f),w=bp(f);u=f==sp||h&&w,u||(ra(o.width,o.height),ws=!0)}}function rp({width:u,height:f}){Ci(u,f)}o.setSize=rp;function ap(){let u=!1,f=!1,h=!1,w=!1;M.forEach((v,R)=>{if(v.show&&v._show){let{side:N,_size:I}=v,F=N%2,W=v.label!=null?v.labelSize:0,B=I+W;B>0&&(F?(oe-=B,N==3?(Te+=B,w=!0):h=!0):(q-=B,N==0?(qe+=B,u=!0):f=!0))}}),zn[0]=u,zn[1]=h,zn[2]=f,zn[3]=w,oe-=vn[1]+vn[3],Te+=vn[3],q-=vn[2]+vn[0],qe+=vn[0]}function lp(){let u=Te+oe,f=qe+q,h=Te,w=qe;function v(R,N){switch(R){case 1:return u+=N,u-N;case 2:return f+=N,f-N;case 3:return h-=N,h+N;case 0:return w-=N,w+N}}M.forEach((R,N)=>{if(R.show&&R._show){let I=R.side;R._pos=v(I,R._size),R.label!=null&&(R._lpos=v(I,R.labelSize))}})}if(j.dataIdx==null){let u=j.hover,f=u.skip=new Set(u.skip??[]);f.add(void 0);let h=u.prox=ae(u.prox),w=u.bias??=0;j.dataIdx=(v,R,N,I)=>{if(R==0)return N;let F=N,W=h(v,R,N,I)??Se,B=W>=0&&W<Se,G=S.ori==0?oe:q,ee=j.left,ge=t[0],fe=t[R];if(f.has(fe[N])){F=null;let ie=null,Q=null,Z;if(w==0||w==-1)for(Z=N;ie==null&&Z-- >0;)f.has(fe[Z])||(ie=Z);if(w==0||w==1)for(Z=N;Q==null&&Z++<fe.length;)f.has(fe[Z])||(Q=Z);if(ie!=null||Q!=null)if(B){let $e=ie==null?-1/0:O(ge[ie],S,G,0),ze=Q==null?1/0:O(ge[Q],S,G,0),nt=ee-$e,ke=ze-ee;nt<=ke?nt<=W&&(F=ie):ke<=W&&(F=Q)}else F=Q==null?ie:ie==null?Q:N-ie<=Q-N?ie:Q}else B&&Ze(ee-O(ge[N],S,G,0))>W&&(F=null);return F}}let Fn=u=>{j.event=u};j.idxs=_e,j._lock=!1;let ct=j.points;ct.show=ae(ct.show),ct.size=ae(ct.size),ct.stroke=ae(ct.stroke),ct.width=ae(ct.width),ct.fill=ae(ct.fill);let tn=o.focus=Ue({},e.focus||{alpha:.3},j.focus),uo=tn.prox>=0,po=uo&&ct.one,It=[],fo=[],mo=[];function aa(u,f){let h=ct.show(o,f);if(h instanceof HTMLElement)return $t(h,ed),$t(h,u.class),pn(h,-10,-10,oe,q),y.insertBefore(h,It[f]),h}function la(u,f){if(s==1||f>0){let h=s==1&&P[u.scale].time,w=u.value;u.value=h?Mc(w)?Dc(J,Oc(w,U)):w||le:w||mm,u.label=u.label||(h?rm:im)}if(po||f>0){u.width=u.width==null?1:u.width,u.paths=u.paths||Pm||bd,u.fillTo=ae(u.fillTo||_m),u.pxAlign=+me(u.pxAlign,x),u.pxRound=qc(u.pxAlign),u.stroke=ae(u.stroke||null),u.fill=ae(u.fill||null),u._stroke=u._fill=u._paths=u._focus=null;let h=hm(bt(1,u.width),1),w=u.points=Ue({},{size:h,width:bt(1,h*.2),stroke:u.stroke,space:h*2,paths:Mm,_stroke:null,_fill:null},u.points);w.show=ae(w.show),w.filter=ae(w.filter),w.fill=ae(w.fill),w.stroke=ae(w.stroke),w.paths=ae(w.paths),w.pxAlign=u.pxAlign}if(Ne){let h=gs(u,f);Fe.splice(f,0,h[0]),Xt.splice(f,0,h[1]),ne.values.push(null)}if(ut){_e.splice(f,0,null);let h=null;po?f==0&&(h=aa(u,f)):f>0&&(h=aa(u,f)),It.splice(f,0,h),fo.splice(f,0,0),mo.splice(f,0,0)}tt("addSeries",f)}function cp(u,f){f=f??_.length,u=s==1?Ur(u,f,Fc,Bc):Ur(u,f,{},Wc),_.splice(f,0,u),la(_[f],f)}o.addSeries=cp;function up(u){if(_.splice(u,1),Ne){ne.values.splice(u,1),Xt.splice(u,1);let f=Fe.splice(u,1)[0];ao(null,f.firstChild),f.remove()}ut&&(_e.splice(u,1),It.splice(u,1)[0].remove(),fo.splice(u,1),mo.splice(u,1)),tt("delSeries",u)}o.delSeries=up;let zn=[!1,!1,!1,!1];function pp(u,f){if(u._show=u.show,u.show){let h=u.side%2,w=P[u.scale];w==null&&(u.scale=h?_[1].scale:T,w=P[u.scale]);let v=w.time;u.size=ae(u.size),u.space=ae(u.space),u.rotate=ae(u.rotate),$n(u.incrs)&&u.incrs.forEach(N=>{!En.has(N)&&En.set(N,su(N))}),u.incrs=ae(u.incrs||(w.distr==2?Hd:v?L==1?Wd:qd:Qn)),u.splits=ae(u.splits||(v&&w.distr==1?re:w.distr==3?Hr:w.distr==4?cm:lm)),u.stroke=ae(u.stroke),u.grid.stroke=ae(u.grid.stroke),u.ticks.stroke=ae(u.ticks.stroke),u.border.stroke=ae(u.border.stroke);let R=u.values;u.values=$n(R)&&!$n(R[0])?ae(R):v?$n(R)?Nc(J,Ac(R,U)):Mc(R)?jd(J,R):R||he:R||am,u.filter=ae(u.filter||(w.distr>=3&&w.log==10?fm:w.distr==3&&w.log==2?dm:nu)),u.font=Yc(u.font),u.labelFont=Yc(u.labelFont),u._size=u.size(o,null,f,0),u._space=u._rotate=u._incrs=u._found=u._splits=u._values=null,u._size>0&&(zn[f]=!0,u._el=Ht(Zf,b))}}function qo(u,f,h,w){let[v,R,N,I]=h,F=f%2,W=0;return F==0&&(I||R)&&(W=f==0&&!v||f==2&&!N?Ye(Ic.size/3):0),F==1&&(v||N)&&(W=f==1&&!R||f==3&&!I?Ye(Hc.size/2):0),W}let ca=o.padding=(e.padding||[qo,qo,qo,qo]).map(u=>ae(me(u,qo))),vn=o._padding=ca.map((u,f)=>u(o,f,zn,0)),it,Je=null,Qe=null,_s=s==1?_[0].idxs:null,Ut=null,Go=!1;function ua(u,f){if(t=u??[],o.data=o._data=t,s==2){it=0;for(let h=1;h<_.length;h++)it+=t[h][0].length}else{t.length==0&&(o.data=o._data=t=[[]]),Ut=t[0],it=Ut.length;let h=t;if(D==2){h=t.slice();let w=h[0]=Array(it);for(let v=0;v<it;v++)w[v]=v}o._data=t=h}if(go(!0),tt("setData"),D==2&&(co=!0),f!==!1){let h=S;h.auto(o,Go)?Ti():yn(T,h.min,h.max),In=In||j.left>=0,Dt=!0,wo()}}o.setData=ua;function Ti(){Go=!0;let u,f;s==1&&(it>0?(Je=_s[0]=0,Qe=_s[1]=it-1,u=t[0][Je],f=t[0][Qe],D==2?(u=Je,f=Qe):u==f&&(D==3?[u,f]=hi(u,u,S.log,!1):D==4?[u,f]=jr(u,u,S.log,!1):S.time?f=u+Ye(86400/L):[u,f]=fi(u,f,Yr,!0))):(Je=_s[0]=u=null,Qe=_s[1]=f=null)),yn(T,u,f)}let vs,ho,Ri,Pi,Mi,Li,$i,Ei,Ai,vt;function pa(u,f,h,w,v,R){u??=fc,h??=Jr,w??="butt",v??=fc,R??="round",u!=vs&&(m.strokeStyle=vs=u),v!=ho&&(m.fillStyle=ho=v),f!=Ri&&(m.lineWidth=Ri=f),R!=Mi&&(m.lineJoin=Mi=R),w!=Li&&(m.lineCap=Li=w),h!=Pi&&m.setLineDash(Pi=h)}function fa(u,f,h,w){f!=ho&&(m.fillStyle=ho=f),u!=$i&&(m.font=$i=u),h!=Ei&&(m.textAlign=Ei=h),w!=Ai&&(m.textBaseline=Ai=w)}function Ni(u,f,h,w,v=0){if(w.length>0&&u.auto(o,Go)&&(f==null||f.min==null)){let R=me(Je,0),N=me(Qe,w.length-1),I=h.min==null?fd(w,R,N,v,u.distr==3):[h.min,h.max];u.min=Qt(u.min,h.min=I[0]),u.max=bt(u.max,h.max=I[1])}}let da={min:null,max:null};function fp(){for(let w in P){let v=P[w];E[w]==null&&(v.min==null||E[T]!=null&&v.auto(o,Go))&&(E[w]=da)}for(let w in P){let v=P[w];E[w]==null&&v.from!=null&&E[v.from]!=null&&(E[w]=da)}E[T]!=null&&go(!0);let u={};for(let w in E){let v=E[w];if(v!=null){let R=u[w]=Fo(P[w],xd);if(v.min!=null)Ue(R,v);else if(w!=T||s==2)if(it==0&&R.from==null){let N=R.range(o,null,null,w);R.min=N[0],R.max=N[1]}else R.min=Se,R.max=-Se}}if(it>0){_.forEach((w,v)=>{if(s==1){let R=w.scale,N=E[R];if(N==null)return;let I=u[R];if(v==0){let F=I.range(o,I.min,I.max,R);I.min=F[0],I.max=F[1],Je=Jt(I.min,t[0]),Qe=Jt(I.max,t[0]),Qe-Je>1&&(t[0][Je]<I.min&&Je++,t[0][Qe]>I.max&&Qe--),w.min=Ut[Je],w.max=Ut[Qe]}else w.show&&w.auto&&Ni(I,N,w,t[v],w.sorted);w.idxs[0]=Je,w.idxs[1]=Qe}else if(v>0&&w.show&&w.auto){let[R,N]=w.facets,I=R.scale,F=N.scale,[W,B]=t[v],G=u[I],ee=u[F];G!=null&&Ni(G,E[I],R,W,R.sorted),ee!=null&&Ni(ee,E[F],N,B,N.sorted),w.min=N.min,w.max=N.max}});for(let w in u){let v=u[w],R=E[w];if(v.from==null&&(R==null||R.min==null)){let N=v.range(o,v.min==Se?null:v.min,v.max==-Se?null:v.max,w);v.min=N[0],v.max=N[1]}}}for(let w in u){let v=u[w];if(v.from!=null){let R=u[v.from];if(R.min==null)v.min=v.max=null;else{let N=v.range(o,R.min,R.max,w);v.min=N[0],v.max=N[1]}}}let f={},h=!1;for(let w in u){let v=u[w],R=P[w];if(R.min!=v.min||R.max!=v.max){R.min=v.min,R.max=v.max;let N=R.distr;R._min=N==3?wn(R.min):N==4?$r(R.min,R.asinh):N==100?R.fwd(R.min):R.min,R._max=N==3?wn(R.max):N==4?$r(R.max,R.asinh):N==100?R.fwd(R.max):R.max,f[w]=h=!0}}if(h){_.forEach((w,v)=>{s==2?v>0&&f.y&&(w._paths=null):f[w.scale]&&(w._paths=null)});for(let w in f)co=!0,tt("setScale",w);ut&&j.left>=0&&(In=Dt=!0)}for(let w in E)E[w]=null}function dp(u){let f=zr(Je-1,0,it-1),h=zr(Qe+1,0,it-1);for(;u[f]==null&&f>0;)f--;for(;u[h]==null&&h<it-1;)h++;return[f,h]}function mp(){if(it>0){let u=_.some(f=>f._focus)&&vt!=tn.alpha;u&&(m.globalAlpha=vt=tn.alpha),_.forEach((f,h)=>{if(h>0&&f.show&&(ma(h,!1),ma(h,!0),f._paths==null)){let w=vt;vt!=f.alpha&&(m.globalAlpha=vt=f.alpha);let v=s==2?[0,t[h][0].length-1]:dp(t[h]);f._paths=f.paths(o,h,v[0],v[1]),vt!=w&&(m.globalAlpha=vt=w)}}),_.forEach((f,h)=>{if(h>0&&f.show){let w=vt;vt!=f.alpha&&(m.globalAlpha=vt=f.alpha),f._paths!=null&&ha(h,!1);{let v=f._paths!=null?f._paths.gaps:null,R=f.points.show(o,h,Je,Qe,v),N=f.points.filter(o,h,R,v);(R||N)&&(f.points._paths=f.points.paths(o,h,Je,Qe,N),ha(h,!0))}vt!=w&&(m.globalAlpha=vt=w),tt("drawSeries",h)}}),u&&(m.globalAlpha=vt=1)}}function ma(u,f){let h=f?_[u].points:_[u];h._stroke=h.stroke(o,u),h._fill=h.fill(o,u)}function ha(u,f){let h=f?_[u].points:_[u],{stroke:w,fill:v,clip:R,flags:N,_stroke:I=h._stroke,_fill:F=h._fill,_width:W=h.width}=h._paths;W=Ce(W*be,3);let B=null,G=W%2/2;f&&F==null&&(F=W>0?"#fff":I);let ee=h.pxAlign==1&&G>0;if(ee&&m.translate(G,G),!f){let ge=kt-W/2,fe=Ot-W/2,ie=_t+W,Q=Bt+W;B=new Path2D,B.rect(ge,fe,ie,Q)}f?Oi(I,W,h.dash,h.cap,F,w,v,N,R):hp(u,I,W,h.dash,h.cap,F,w,v,N,B,R),ee&&m.translate(-G,-G)}function hp(u,f,h,w,v,R,N,I,F,W,B){let G=!1;F!=0&&z.forEach((ee,ge)=>{if(ee.series[0]==u){let fe=_[ee.series[1]],ie=t[ee.series[1]],Q=(fe._paths||ms).band;$n(Q)&&(Q=ee.dir==1?Q[0]:Q[1]);let Z,$e=null;fe.show&&Q&&md(ie,Je,Qe)?($e=ee.fill(o,ge)||R,Z=fe._paths.clip):Q=null,Oi(f,h,w,v,$e,N,I,F,W,B,Z,Q),G=!0}}),G||Oi(f,h,w,v,R,N,I,F,W,B)}let ga=zo|Wr;function Oi(u,f,h,w,v,R,N,I,F,W,B,G){pa(u,f,h,w,v),(F||W||G)&&(m.save(),F&&m.clip(F),W&&m.clip(W)),G?(I&ga)==ga?(m.clip(G),B&&m.clip(B),ys(v,N),xs(u,R,f)):I&Wr?(ys(v,N),m.clip(G),xs(u,R,f)):I&zo&&(m.save(),m.clip(G),B&&m.clip(B),ys(v,N),m.restore(),xs(u,R,f)):(ys(v,N),xs(u,R,f)),(F||W||G)&&m.restore()}function xs(u,f,h){h>0&&(f instanceof Map?f.forEach((w,v)=>{m.strokeStyle=vs=v,m.stroke(w)}):f!=null&&u&&m.stroke(f))}function ys(u,f){f instanceof Map?f.forEach((h,w)=>{m.fillStyle=ho=w,m.fill(h)}):f!=null&&u&&m.fill(f)}function gp(u,f,h,w){let v=M[u],R;if(w<=0)R=[0,0];else{let N=v._space=v.space(o,u,f,h,w),I=v._incrs=v.incrs(o,u,f,h,w,N);R=Om(f,h,I,w,N)}return v._found=R}function Di(u,f,h,w,v,R,N,I,F,W){let B=N%2/2;x==1&&m.translate(B,B),pa(I,N,F,W,I),m.beginPath();let G,ee,ge,fe,ie=v+(w==0||w==3?-R:R);h==0?(ee=v,fe=ie):(G=v,ge=ie);for(let Q=0;Q<u.length;Q++)f[Q]!=null&&(h==0?G=ge=u[Q]:ee=fe=u[Q],m.moveTo(G,ee),m.lineTo(ge,fe));m.stroke(),x==1&&m.translate(-B,-B)}function wp(u){let f=!0;return M.forEach((h,w)=>{if(!h.show)return;let v=P[h.scale];if(v.min==null){h._show&&(f=!1,h._show=!1,go(!1));return}else h._show||(f=!1,h._show=!0,go(!1));let R=h.side,N=R%2,{min:I,max:F}=v,[W,B]=gp(w,I,F,N==0?oe:q);if(B==0)return;let G=v.distr==2,ee=h._splits=h.splits(o,w,I,F,W,B,G),ge=v.distr==2?ee.map(Z=>Ut[Z]):ee,fe=v.distr==2?Ut[ee[1]]-Ut[ee[0]]:W,ie=h._values=h.values(o,h.filter(o,ge,w,B,fe),w,B,fe);h._rotate=R==2?h.rotate(o,ie,w,B):0;let Q=h._size;h._size=Vt(h.size(o,ie,w,u)),Q!=null&&h._size!=Q&&(f=!1)}),f}function bp(u){let f=!0;return ca.forEach((h,w)=>{let v=h(o,w,zn,u);v!=vn[w]&&(f=!1),vn[w]=v}),f}function _p(){for(let u=0;u<M.length;u++){let f=M[u];if(!f.show||!f._show)continue;let h=f.side,w=h%2,v,R,N=f.stroke(o,u),I=h==0||h==3?-1:1,[F,W]=f._found;if(f.label!=null){let dt=f.labelGap*I,Tt=Ye((f._lpos+dt)*be);fa(f.labelFont[0],N,"center",h==2?"top":pc),m.save(),w==1?(v=R=0,m.translate(Tt,Ye(Ot+Bt/2)),m.rotate((h==3?-ui:ui)/2)):(v=Ye(kt+_t/2),R=Tt);let Wn=eu(f.label)?f.label(o,u,F,W):f.label;m.fillText(Wn,v,R),m.restore()}if(W==0)continue;let B=P[f.scale],G=w==0?_t:Bt,ee=w==0?kt:Ot,ge=f._splits,fe=B.distr==2?ge.map(dt=>Ut[dt]):ge,ie=B.distr==2?Ut[ge[1]]-Ut[ge[0]]:F,Q=f.ticks,Z=f.border,$e=Q.show?Q.size:0,ze=Ye($e*be),nt=Ye((f.alignTo==2?f._size-$e-f.gap:f.gap)*be),ke=f._rotate*-ui/180,He=k(f._pos*be),St=(ze+nt)*I,ft=He+St;R=w==0?ft:0,v=w==1?ft:0;let Ft=f.font[0],qt=f.align==1?Ao:f.align==2?Pr:ke>0?Ao:ke<0?Pr:w==0?"center":h==3?Pr:Ao,sn=ke||w==1?"middle":h==2?"top":pc;fa(Ft,N,qt,sn);let Ct=f.font[1]*f.lineGap,zt=ge.map(dt=>k(c(dt,B,G,ee))),Gt=f._values;for(let dt=0;dt<Gt.length;dt++){let Tt=Gt[dt];if(Tt!=null){w==0?v=zt[dt]:R=zt[dt],Tt=""+Tt;let Wn=Tt.indexOf(`
`)==-1?[Tt]:Tt.split(/\n/gm);for(let mt=0;mt<Wn.length;mt++){let Oa=Wn[mt];ke?(m.save(),m.translate(v,R+mt*Ct),m.rotate(ke),m.fillText(Oa,0,0),m.restore()):m.fillText(Oa,v,R+mt*Ct)}}}Q.show&&Di(zt,Q.filter(o,fe,u,W,ie),w,h,He,ze,Ce(Q.width*be,3),Q.stroke(o,u),Q.dash,Q.cap);let rn=f.grid;rn.show&&Di(zt,rn.filter(o,fe,u,W,ie),w,w==0?2:1,w==0?Ot:kt,w==0?Bt:_t,Ce(rn.width*be,3),rn.stroke(o,u),rn.dash,rn.cap),Z.show&&Di([He],[1],w==0?1:0,w==0?1:2,w==1?Ot:kt,w==1?Bt:_t,Ce(Z.width*be,3),Z.stroke(o,u),Z.dash,Z.cap)}tt("drawAxes")}function go(u){_.forEach((f,h)=>{h>0&&(f._paths=null,u&&(s==1?(f.min=null,f.max=null):f.facets.forEach(w=>{w.min=null,w.max=null})))})}let ks=!1,Ii=!1,Ko=[];function vp(){Ii=!1;for(let u=0;u<Ko.length;u++)tt(...Ko[u]);Ko.length=0}function wo(){ks||(Pd(wa),ks=!0)}function xp(u,f=!1){ks=!0,Ii=f,u(o),wa(),f&&Ko.length>0&&queueMicrotask(vp)}o.batch=xp;function wa(){if(Si&&(fp(),Si=!1),co&&(ip(),co=!1),ws){if(Ae(g,Ao,Te),Ae(g,"top",qe),Ae(g,us,oe),Ae(g,ps,q),Ae(y,Ao,Te),Ae(y,"top",qe),Ae(y,us,oe),Ae(y,ps,q),Ae(b,us,dn),Ae(b,ps,Nn),d.width=Ye(dn*be),d.height=Ye(Nn*be),M.forEach(({_el:u,_show:f,_size:h,_pos:w,side:v})=>{if(u!=null)if(f){let R=v===3||v===0?h:0,N=v%2==1;Ae(u,N?"left":"top",w-R),Ae(u,N?"width":"height",h),Ae(u,N?"top":"left",N?qe:Te),Ae(u,N?"height":"width",N?q:oe),Ir(u,Xn)}else $t(u,Xn)}),vs=ho=Ri=Mi=Li=$i=Ei=Ai=Pi=null,vt=1,Zo(!0),Te!=lo||qe!=On||oe!=en||q!=Dn){go(!1);let u=oe/en,f=q/Dn;if(ut&&!In&&j.left>=0){j.left*=u,j.top*=f,bo&&pn(bo,Ye(j.left),0,oe,q),_o&&pn(_o,0,Ye(j.top),oe,q);for(let h=0;h<It.length;h++){let w=It[h];w!=null&&(fo[h]*=u,mo[h]*=f,pn(w,Vt(fo[h]),Vt(mo[h]),oe,q))}}if(Le.show&&!bs&&Le.left>=0&&Le.width>0){Le.left*=u,Le.width*=u,Le.top*=f,Le.height*=f;for(let h in Bi)Ae(yo,h,Le[h])}lo=Te,On=qe,en=oe,Dn=q}tt("setSize"),ws=!1}dn>0&&Nn>0&&(m.clearRect(0,0,d.width,d.height),tt("drawClear"),C.forEach(u=>u()),tt("draw")),Le.show&&bs&&(Ss(Le),bs=!1),ut&&In&&(Vn(null,!0,!1),In=!1),ne.show&&ne.live&&Dt&&(Vi(),Dt=!1),l||(l=!0,o.status=1,tt("ready")),Go=!1,ks=!1}o.redraw=(u,f)=>{co=f||!1,u!==!1?yn(T,S.min,S.max):wo()};function Fi(u,f){let h=P[u];if(h.from==null){if(it==0){let w=h.range(o,f.min,f.max,u);f.min=w[0],f.max=w[1]}if(f.min>f.max){let w=f.min;f.min=f.max,f.max=w}if(it>1&&f.min!=null&&f.max!=null&&f.max-f.min<1e-16)return;u==T&&h.distr==2&&it>0&&(f.min=Jt(f.min,t[0]),f.max=Jt(f.max,t[0]),f.min==f.max&&f.max++),E[u]=f,Si=!0,wo()}}o.setScale=Fi;let zi,Hi,bo,_o,ba,_a,vo,xo,va,xa,Me,De,xn=!1,rt=j.drag,Xe=rt.x,et=rt.y;ut&&(j.x&&(zi=Ht(Qf,y)),j.y&&(Hi=Ht(Xf,y)),S.ori==0?(bo=zi,_o=Hi):(bo=Hi,_o=zi),Me=j.left,De=j.top);let Le=o.select=Ue({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),yo=Le.show?Ht(Jf,Le.over?y:g):null;function Ss(u,f){if(Le.show){for(let h in u)Le[h]=u[h],h in Bi&&Ae(yo,h,u[h]);f!==!1&&tt("setSelect")}}o.setSelect=Ss;function yp(u){if(_[u].show)Ne&&Ir(Fe[u],Xn);else if(Ne&&$t(Fe[u],Xn),ut){let h=po?It[0]:It[u];h!=null&&pn(h,-10,-10,oe,q)}}function yn(u,f,h){Fi(u,{min:f,max:h})}function nn(u,f,h,w){f.focus!=null&&Rp(u),f.show!=null&&_.forEach((v,R)=>{R>0&&(u==R||u==null)&&(v.show=f.show,yp(R),s==2?(yn(v.facets[0].scale,null,null),yn(v.facets[1].scale,null,null)):yn(v.scale,null,null),wo())}),h!==!1&&tt("setSeries",u,f),w&&Jo("setSeries",o,u,f)}o.setSeries=nn;function kp(u,f){Ue(z[u],f)}function Sp(u,f){u.fill=ae(u.fill||null),u.dir=me(u.dir,-1),f=f??z.length,z.splice(f,0,u)}function Cp(u){u==null?z.length=0:z.splice(u,1)}o.addBand=Sp,o.setBand=kp,o.delBand=Cp;function Tp(u,f){_[u].alpha=f,ut&&It[u]!=null&&(It[u].style.opacity=f),Ne&&Fe[u]&&(Fe[u].style.opacity=f)}let mn,kn,Hn,ko={focus:!0};function Rp(u){if(u!=Hn){let f=u==null,h=tn.alpha!=1;_.forEach((w,v)=>{if(s==1||v>0){let R=f||v==0||v==u;w._focus=f?null:R,h&&Tp(v,R?1:tn.alpha)}}),Hn=u,h&&wo()}}Ne&&uo&&pt(hc,ve,u=>{j._lock||(Fn(u),Hn!=null&&nn(null,ko,!0,Ve.setSeries))});function on(u,f,h){let w=P[f];h&&(u=u/be-(w.ori==1?qe:Te));let v=oe;w.ori==1&&(v=q,u=v-u),w.dir==-1&&(u=v-u);let R=w._min,N=w._max,I=u/v,F=R+(N-R)*I,W=w.distr;return W==3?Do(10,F):W==4?gd(F,w.asinh):W==100?w.bwd(F):F}function Pp(u,f){let h=on(u,T,f);return Jt(h,t[0],Je,Qe)}o.valToIdx=u=>Jt(u,t[0]),o.posToIdx=Pp,o.posToVal=on,o.valToPos=(u,f,h)=>P[f].ori==0?i(u,P[f],h?_t:oe,h?kt:0):a(u,P[f],h?Bt:q,h?Ot:0),o.setCursor=(u,f,h)=>{Me=u.left,De=u.top,Vn(null,f,h)};function ya(u,f){Ae(yo,Ao,Le.left=u),Ae(yo,us,Le.width=f)}function ka(u,f){Ae(yo,"top",Le.top=u),Ae(yo,ps,Le.height=f)}let jo=S.ori==0?ya:ka,Yo=S.ori==1?ya:ka;function Mp(){if(Ne&&ne.live)for(let u=s==2?1:0;u<_.length;u++){if(u==0&&Nt)continue;let f=ne.values[u],h=0;for(let w in f)Xt[u][h++].firstChild.nodeValue=f[w]}}function Vi(u,f){if(u!=null&&(u.idxs?u.idxs.forEach((h,w)=>{_e[w]=h}):vd(u.idx)||_e.fill(u.idx),ne.idx=_e[0]),Ne&&ne.live){for(let h=0;h<_.length;h++)(h>0||s==1&&!Nt)&&Lp(h,_e[h]);Mp()}Dt=!1,f!==!1&&tt("setLegend")}o.setLegend=Vi;function Lp(u,f){let h=_[u],w=u==0&&D==2?Ut:t[u],v;Nt?v=h.values(o,u,f)??_n:(v=h.value(o,f==null?null:w[f],u,f),v=v==null?_n:{_:v}),ne.values[u]=v}function Vn(u,f,h){va=Me,xa=De,[Me,De]=j.move(o,Me,De),j.left=Me,j.top=De,ut&&(bo&&pn(bo,Ye(Me),0,oe,q),_o&&pn(_o,0,Ye(De),oe,q));let w,v=Je>Qe;mn=Se,kn=null;let R=S.ori==0?oe:q,N=S.ori==1?oe:q;if(Me<0||it==0||v){w=j.idx=null;for(let I=0;I<_.length;I++){let F=It[I];F!=null&&pn(F,-10,-10,oe,q)}uo&&nn(null,ko,!0,u==null&&Ve.setSeries),ne.live&&(_e.fill(w),Dt=!0)}else{let I,F,W;s==1&&(I=S.ori==0?Me:De,F=on(I,T),w=j.idx=Jt(F,t[0],Je,Qe),W=O(t[0][w],S,R,0));let B=-10,G=-10,ee=0,ge=0,fe=!0,ie="",Q="";for(let Z=s==2?1:0;Z<_.length;Z++){let $e=_[Z],ze=_e[Z],nt=ze==null?null:s==1?t[Z][ze]:t[Z][1][ze],ke=j.dataIdx(o,Z,w,F),He=ke==null?null:s==1?t[Z][ke]:t[Z][1][ke];if(Dt=Dt||He!=nt||ke!=ze,_e[Z]=ke,Z>0&&$e.show){let St=ke==null?-10:ke==w?W:O(s==1?t[0][ke]:t[Z][0][ke],S,R,0),ft=He==null?-10:K(He,s==1?P[$e.scale]:P[$e.facets[1].scale],N,0);if(uo&&He!=null){let Ft=S.ori==1?Me:De,qt=Ze(tn.dist(o,Z,ke,ft,Ft));if(qt<mn){let sn=tn.bias;if(sn!=0){let Ct=on(Ft,$e.scale),zt=He>=0?1:-1,Gt=Ct>=0?1:-1;Gt==zt&&(Gt==1?sn==1?He>=Ct:He<=Ct:sn==1?He<=Ct:He>=Ct)&&(mn=qt,kn=Z)}else mn=qt,kn=Z}}if(Dt||po){let Ft,qt;S.ori==0?(Ft=St,qt=ft):(Ft=ft,qt=St);let sn,Ct,zt,Gt,rn,dt,Tt=!0,Wn=ct.bbox;if(Wn!=null){Tt=!1;let mt=Wn(o,Z);zt=mt.left,Gt=mt.top,sn=mt.width,Ct=mt.height}else zt=Ft,Gt=qt,sn=Ct=ct.size(o,Z);if(dt=ct.fill(o,Z),rn=ct.stroke(o,Z),po)Z==kn&&mn<=tn.prox&&(B=zt,G=Gt,ee=sn,ge=Ct,fe=Tt,ie=dt,Q=rn);else{let mt=It[Z];mt!=null&&(fo[Z]=zt,mo[Z]=Gt,yc(mt,sn,Ct,Tt),vc(mt,dt,rn),pn(mt,Vt(zt),Vt(Gt),oe,q))}}}}if(po){let Z=tn.prox,$e=Hn==null?mn<=Z:mn>Z||kn!=Hn;if(Dt||$e){let ze=It[0];ze!=null&&(fo[0]=B,mo[0]=G,yc(ze,ee,ge,fe),vc(ze,ie,Q),pn(ze,Vt(B),Vt(G),oe,q))}}}if(Le.show&&xn)if(u!=null){let[I,F]=Ve.scales,[W,B]=Ve.match,[G,ee]=u.cursor.sync.scales,ge=u.cursor.drag;if(Xe=ge._x,et=ge._y,Xe||et){let{left:fe,top:ie,width:Q,height:Z}=u.select,$e=u.scales[G].ori,ze=u.posToVal,nt,ke,He,St,ft,Ft=I!=null&&W(I,G),qt=F!=null&&B(F,ee);Ft&&Xe?($e==0?(nt=fe,ke=Q):(nt=ie,ke=Z),He=P[I],St=O(ze(nt,G),He,R,0),ft=O(ze(nt+ke,G),He,R,0),jo(Qt(St,ft),Ze(ft-St))):jo(0,R),qt&&et?($e==1?(nt=fe,ke=Q):(nt=ie,ke=Z),He=P[F],St=K(ze(nt,ee),He,N,0),ft=K(ze(nt+ke,ee),He,N,0),Yo(Qt(St,ft),Ze(ft-St))):Yo(0,N)}else Ui()}else{let I=Ze(va-ba),F=Ze(xa-_a);if(S.ori==1){let ee=I;I=F,F=ee}Xe=rt.x&&I>=rt.dist,et=rt.y&&F>=rt.dist;let W=rt.uni;W!=null?Xe&&et&&(Xe=I>=W,et=F>=W,!Xe&&!et&&(F>I?et=!0:Xe=!0)):rt.x&&rt.y&&(Xe||et)&&(Xe=et=!0);let B,G;Xe&&(S.ori==0?(B=vo,G=Me):(B=xo,G=De),jo(Qt(B,G),Ze(G-B)),et||Yo(0,N)),et&&(S.ori==1?(B=vo,G=Me):(B=xo,G=De),Yo(Qt(B,G),Ze(G-B)),Xe||jo(0,R)),!Xe&&!et&&(jo(0,0),Yo(0,0))}if(rt._x=Xe,rt._y=et,u==null){if(h){if(Na!=null){let[I,F]=Ve.scales;Ve.values[0]=I!=null?on(S.ori==0?Me:De,I):null,Ve.values[1]=F!=null?on(S.ori==1?Me:De,F):null}Jo(Mr,o,Me,De,oe,q,w)}if(uo){let I=h&&Ve.setSeries,F=tn.prox;Hn==null?mn<=F&&nn(kn,ko,!0,I):mn>F?nn(null,ko,!0,I):kn!=Hn&&nn(kn,ko,!0,I)}}Dt&&(ne.idx=w,Vi()),f!==!1&&tt("setCursor")}let Sn=null;Object.defineProperty(o,"rect",{get(){return Sn==null&&Zo(!1),Sn}});function Zo(u=!1){u?Sn=null:(Sn=y.getBoundingClientRect(),tt("syncRect",Sn))}function Sa(u,f,h,w,v,R,N){j._lock||xn&&u!=null&&u.movementX==0&&u.movementY==0||(Wi(u,f,h,w,v,R,N,!1,u!=null),u!=null?Vn(null,!0,!0):Vn(f,!0,!1))}function Wi(u,f,h,w,v,R,N,I,F){if(Sn==null&&Zo(!1),Fn(u),u!=null)h=u.clientX-Sn.left,w=u.clientY-Sn.top;else{if(h<0||w<0){Me=-10,De=-10;return}let[W,B]=Ve.scales,G=f.cursor.sync,[ee,ge]=G.values,[fe,ie]=G.scales,[Q,Z]=Ve.match,$e=f.axes[0].side%2==1,ze=S.ori==0?oe:q,nt=S.ori==1?oe:q,ke=$e?R:v,He=$e?v:R,St=$e?w:h,ft=$e?h:w;if(fe!=null?h=Q(W,fe)?c(ee,P[W],ze,0):-10:h=ze*(St/ke),ie!=null?w=Z(B,ie)?c(ge,P[B],nt,0):-10:w=nt*(ft/He),S.ori==1){let Ft=h;h=w,w=Ft}}F&&(f==null||f.cursor.event.type==Mr)&&((h<=1||h>=oe-1)&&(h=Jn(h,oe)),(w<=1||w>=q-1)&&(w=Jn(w,q))),I?(ba=h,_a=w,[vo,xo]=j.move(o,h,w)):(Me=h,De=w)}let Bi={width:0,height:0,left:0,top:0};function Ui(){Ss(Bi,!1)}let Ca,Ta,Ra,Pa;function Ma(u,f,h,w,v,R,N){xn=!0,Xe=et=rt._x=rt._y=!1,Wi(u,f,h,w,v,R,N,!0,!1),u!=null&&(pt(Lr,Or,La,!1),Jo(dc,o,vo,xo,oe,q,null));let{left:I,top:F,width:W,height:B}=Le;Ca=I,Ta=F,Ra=W,Pa=B}function La(u,f,h,w,v,R,N){xn=rt._x=rt._y=!1,Wi(u,f,h,w,v,R,N,!1,!0);let{left:I,top:F,width:W,height:B}=Le,G=W>0||B>0,ee=Ca!=I||Ta!=F||Ra!=W||Pa!=B;if(G&&ee&&Ss(Le),rt.setScale&&G&&ee){let ge=I,fe=W,ie=F,Q=B;if(S.ori==1&&(ge=F,fe=B,ie=I,Q=W),Xe&&yn(T,on(ge,T),on(ge+fe,T)),et)for(let Z in P){let $e=P[Z];Z!=T&&$e.from==null&&$e.min!=Se&&yn(Z,on(ie+Q,Z),on(ie,Z))}Ui()}else j.lock&&(j._lock=!j._lock,Vn(f,!0,u!=null));u!=null&&(ao(Lr,Or),Jo(Lr,o,Me,De,oe,q,null))}function $p(u,f,h,w,v,R,N){if(j._lock)return;Fn(u);let I=xn;if(xn){let F=!0,W=!0,B=10,G,ee;S.ori==0?(G=Xe,ee=et):(G=et,ee=Xe),G&&ee&&(F=Me<=B||Me>=oe-B,W=De<=B||De>=q-B),G&&F&&(Me=Me<vo?0:oe),ee&&W&&(De=De<xo?0:q),Vn(null,!0,!0),xn=!1}Me=-10,De=-10,_e.fill(null),Vn(null,!0,!0),I&&(xn=I)}function $a(u,f,h,w,v,R,N){j._lock||(Fn(u),Ti(),Ui(),u!=null&&Jo(gc,o,Me,De,oe,q,null))}function Ea(){M.forEach(Dm),Ci(o.width,o.height,!0)}eo(pi,Oo,Ea);let So={};So.mousedown=Ma,So.mousemove=Sa,So.mouseup=La,So.dblclick=$a,So.setSeries=(u,f,h,w)=>{let v=Ve.match[2];h=v(o,f,h),h!=-1&&nn(h,w,!0,!1)},ut&&(pt(dc,y,Ma),pt(Mr,y,Sa),pt(mc,y,u=>{Fn(u),Zo(!1)}),pt(hc,y,$p),pt(gc,y,$a),Br.add(o),o.syncRect=Zo);let Cs=o.hooks=e.hooks||{};function tt(u,f,h){Ii?Ko.push([u,f,h]):u in Cs&&Cs[u].forEach(w=>{w.call(null,o,f,h)})}(e.plugins||[]).forEach(u=>{for(let f in u.hooks)Cs[f]=(Cs[f]||[]).concat(u.hooks[f])});let Aa=(u,f,h)=>h,Ve=Ue({key:null,setSeries:!1,filters:{pub:Rc,sub:Rc},scales:[T,_[1]?_[1].scale:null],match:[Pc,Pc,Aa],values:[null,null]},j.sync);Ve.match.length==2&&Ve.match.push(Aa),j.sync=Ve;let Na=Ve.key,qi=Su(Na);function Jo(u,f,h,w,v,R,N){Ve.filters.pub(u,f,h,w,v,R,N)&&qi.pub(u,f,h,w,v,R,N)}qi.sub(o);function Ep(u,f,h,w,v,R,N){Ve.filters.sub(u,f,h,w,v,R,N)&&So[u](null,f,h,w,v,R,N)}o.pub=Ep;function Ap(){qi.unsub(o),Br.delete(o),An.clear(),Fr(pi,Oo,Ea),p.remove(),ve?.remove(),tt("destroy")}o.destroy=Ap;function Gi(){tt("init",e,t),ua(t||e.data,!1),E[T]?Fi(T,E[T]):Ti(),bs=Le.show&&(Le.width>0||Le.height>0),In=Dt=!0,Ci(e.width,e.height)}return _.forEach(la),M.forEach(pp),n?n instanceof HTMLElement?(n.appendChild(p),Gi()):n(o,Gi):Gi(),o}lt.assign=Ue;lt.fmtNum=Zr;lt.rangeNum=fi;lt.rangeLog=hi;lt.rangeAsinh=jr;lt.orient=no;lt.pxRatio=be;lt.join=Rd;lt.fmtDate=Qr,lt.tzDate=Fd;lt.sync=Su;{lt.addGap=vm,lt.clipGaps=bi;let e=lt.paths={points:Lu};e.linear=Eu,e.stepped=km,e.bars=Sm,e.spline=Tm}var Du=270,Iu="Roboto, system-ui, sans-serif",Fu=Array.from({length:22},(e,t)=>[1,2,5].map(n=>+`${n}e${t-6}`)).flat(),Im=[...Fu.filter(e=>e<=20),30,...[1,2,5,10,30,60,120,360,720,1440,7200,43200].map(e=>e*60)];function zu({total:e,longest:t}){let n=[...e].sort((i,a)=>i-a),o=n[Math.floor((n.length-1)*.95)]??0,s=Math.max(0,...t);return o>0&&s>o*2?o*1.6:s}function Fm(e){return e<120||e%60?e<120?Kn(e):`${H(e,e%1?2:0)} s`:e%3600?`${H(e/60)} min`:`${H(e/3600)} h`}var yi=class{constructor(t,n,o){this.actions=n;this.edges=[];let s={stroke:()=>wt(this.picture?.dark??!1).text,grid:{stroke:()=>wt(this.picture?.dark??!1).grid,width:1},ticks:{show:!1},font:`12px ${Iu}`},i={width:t.clientWidth,height:Du,padding:[24,24,0,0],legend:{show:!1},scales:{x:{time:!1},y:{range:()=>[0,(this.picture?.top||.001)*1050]}},series:[{},{paths:()=>null,points:{show:!1}}],axes:[{...s,grid:{show:!1},size:30,space:80,incrs:()=>this.picture?.byTime?Im:Fu.filter(c=>c>=1),values:(c,l)=>l.map(p=>this.picture?.byTime?Fm(p):H(p))},{...s,size:64,values:(c,l)=>l.map(p=>Kn(p/1e3))}],cursor:{y:!1,points:{show:!1},drag:{setScale:!1,dist:4,x:o},bind:{dblclick:()=>null}},hooks:{draw:[()=>this.draw()],setCursor:[()=>n().hover(this.hovered())],setSelect:[()=>this.selected()]}};this.plot=new lt(i,[[],[]],t);let a=0;this.plot.over.addEventListener("mousedown",c=>{a=c.clientX}),this.plot.over.addEventListener("mouseup",c=>{let l=this.hovered();l&&!c.button&&Math.abs(c.clientX-a)<4&&setTimeout(()=>n().open(l.index))}),t.addEventListener("keydown",c=>this.pressed(c)),t.addEventListener("blur",()=>this.plot.setCursor({left:-10,top:-10})),this.resizing=new ResizeObserver(()=>this.plot.setSize({width:t.clientWidth,height:Du})),this.resizing.observe(t)}show(t){this.picture=t;let{first:n,last:o,since:s,until:i}=t.series;this.edges=n.map((a,c)=>t.byTime?[s[c]??0,i[c]??0]:[a-.5,(o[c]??a)+.5]),this.plot.setData([[this.edges[0]?.[0]??0,this.edges.at(-1)?.[1]??1],[0,t.top]])}destroy(){this.resizing.disconnect(),this.plot.destroy()}nearest(t){let n=this.edges.map(([o,s])=>Math.max(o-t,t-s));return n.indexOf(Math.min(...n))}stepAt(t){let n=this.plot.posToVal(t,"x"),o=this.picture?.series;if(!o||!this.picture?.byTime)return Math.max(0,Math.round(n));let s=this.nearest(n),[[i,a]=[0,1],c=0,l=0]=[this.edges[s],o.first[s],o.last[s]];return Math.min(c+Math.floor(Math.max(0,(n-i)/(a-i||1))*(l-c+1)),l)}edgeOf(t,n){let o=this.picture?.series;if(!o||!this.picture?.byTime)return t+(n?.5:-.5);let s=Math.max(o.last.findIndex(p=>p>=t),0),[[i,a]=[0,1],c=0,l=0]=[this.edges[s],o.first[s],o.last[s]];return i+Math.max(t-c+Number(n),0)/(l-c+1)*(a-i)}selected(){let{left:t,width:n}=this.plot.select;n<=0||(this.actions().zoom({first:this.stepAt(t),last:this.stepAt(t+n)}),this.plot.setSelect({left:0,top:0,width:0,height:0},!1))}hovered(){let{cursor:t,over:n}=this.plot;return!this.edges.length||t.left===void 0||t.left<0?void 0:{index:this.nearest(this.plot.posToVal(t.left,"x")),x:n.offsetLeft+t.left,onLeft:t.left>n.clientWidth/2}}pressed(t){let n=this.picture?.series;if(!n||t.ctrlKey||t.metaKey||t.altKey)return;let o=this.hovered()?.index,s=this.edges.length-1,i=t.shiftKey?20:1,a={ArrowLeft:(o??s+i)-i,ArrowRight:(o??-i)+i,Home:0,End:s}[t.key],[c=0,l=0,p=(c+l)/2]=[n.first[0],n.last[s],n.first[o??-1]],d=m=>({first:Math.max(0,Math.floor(p-m)),last:Math.ceil(p+m)});if(a!==void 0){let[m,b]=this.edges[Math.min(Math.max(a,0),s)]??[0,0];this.plot.setCursor({left:this.plot.valToPos((m+b)/2,"x"),top:10})}else if(t.key==="Enter"&&o!==void 0)this.actions().open(o);else if(t.key==="+"||t.key==="=")this.actions().zoom(d((l-c)/8));else if(t.key==="-")this.actions().zoom(d((l-c+1)*2));else if(t.key==="0")this.actions().zoom();else return;t.preventDefault()}draw(){if(!this.picture)return;let{series:t,palette:n,dark:o}=this.picture,{ctx:s,bbox:i}=this.plot,a=l=>Math.round(this.plot.valToPos(l*1e3,"y",!0)),c=devicePixelRatio;s.save(),this.edges.forEach(([l,p],d)=>{let m=this.x(l),b=this.x(p)-m,g=Math.max(b>8*c?b-c:b,2*c),y=0;for(let{name:k,means:L}of t.phases){let _=Math.max(a(y),i.top);y+=L[d]??0;let M=Math.max(a(y),i.top);s.fillStyle=n.colour(k),s.fillRect(m,M,g,_-M)}let x=t.longest[d]??0;if(s.fillStyle=wt(o).strong,a(x)<i.top){let k=m+g/2;s.beginPath(),s.moveTo(k,i.top-9*c),s.lineTo(k-4*c,i.top-2*c),s.lineTo(k+4*c,i.top-2*c),s.fill()}else x>(t.total[d]??0)&&s.fillRect(m,a(x),g,c)});for(let l of this.picture.annotations)this.drawAnnotation(l,o);s.restore()}x(t){return Math.round(this.plot.valToPos(t,"x",!0))}drawAnnotation({kind:t,first:n,last:o},s){let{ctx:i,bbox:a}=this.plot,c=devicePixelRatio,[l,p]=[this.x(this.edgeOf(n,!1)),this.x(this.edgeOf(o,!0))],d=t==="epoch"||t==="resume";if(i.save(),i.strokeStyle=i.fillStyle=wt(s).text,i.lineWidth=c,i.beginPath(),d)i.setLineDash(t==="epoch"?[2*c,3*c]:[]),i.moveTo(l+.5,a.top),i.lineTo(l+.5,a.top+a.height);else if(t==="warmup"||t==="missing"){i.rect(l,a.top,Math.max(p-l,c),a.height),i.clip(),i.beginPath(),i.globalAlpha=.45;for(let m=l-a.height;m<p;m+=7*c)i.moveTo(m,a.top+a.height),i.lineTo(m+a.height,a.top)}i.stroke(),i.restore(),t!=="epoch"&&(i.font=`${10*c}px ${Iu}`,i.textAlign="center",i.textBaseline="middle",i.fillStyle=wt(s).text,i.fillText(ls[t]?.sign??"",d?l:t==="validation"?p:(l+p)/2,a.top-17*c))}};var zm="The time of each phase, stacked. Arrow keys move, Enter opens a step, plus and minus zoom, 0 shows all.";function Hu({chart:e}){let{viewState:t,go:n,about:o,dark:s}=Y(),i=Re(Pe),a=xt(null),c=xt(null),[l,p]=ce(),d=t.spikes==="fit",{series:m,marks:b}=e,{axis:g="steps",first:y,last:x}=t,k=Math.max(0,...m.longest),L=zu(m),_=T=>gn("step",{...o,step:m.longest_step[T]}),M=xt(null);M.current={zoom:T=>de||n(T?Ds(T.first,T.last,e.extent):Ge),open:T=>_(T)&&n({view:"step",step:m.longest_step[T],span:void 0}),hover:p},an(()=>{if(!a.current)return;let T=new yi(a.current,()=>M.current,!de);return c.current=T,()=>T.destroy()},[]),an(()=>{c.current?.show({series:m,annotations:b,palette:i,dark:s,byTime:g!=="steps",top:d?k:L})},[m,b,i,s,g,d,k,L]);let P=m.first.some((T,A)=>T!==m.last[A]),z=Object.entries(ls).filter(([T])=>b.some(A=>A.kind===T));return r(ue,{title:"Phases over steps",about:de?"":"drag to zoom, click to open a step",actions:r(te,{children:[k>L&&r("label",{children:[r("input",{type:"checkbox",checked:d,onChange:()=>n({spikes:d?void 0:"fit"})}),"Fit the spikes (\u25B2)"]}),(y??x)!==void 0&&r("button",{type:"button",class:"link",onClick:()=>n(Ge),children:"Show all steps"}),r(un,{label:"Axis",options:["steps","wall time"],value:g,onChange:T=>n({axis:T})}),!de&&r("a",{class:"link",href:hn("csv",{...o,first:y,last:x,units:1}),"aria-label":"Download these steps as CSV",download:!0,children:"CSV"})]}),wide:!0,children:[r("div",{class:l&&_(l.index)?"chart opens":"chart",children:[r("div",{ref:a,role:"application",tabIndex:0,"aria-label":zm}),l&&r(Hm,{chart:e,hover:l})]}),(P||z.length>0)&&r("p",{class:"quiet legend",children:[z.map(([T,{sign:A,title:C,hint:V}])=>r(Ke,{hint:V,children:`${A} ${C}`},T)),P&&r("span",{children:"A bar is the mean of its steps, and \u2012 is the longest of them."})]})]})}function Hm({chart:{series:e,marks:t,clock:n},hover:{index:o,x:s,onLeft:i}}){let[a,c,l,p]=[e.first,e.last,e.total,e.longest].map(g=>g[o]);if(a===void 0||c===void 0||l===void 0||p===void 0)return null;let d=g=>g==null?"none":`${Mt(g)} ms`,m=t.filter(g=>g.first<=c&&g.last>=a),b=new Set(m.map(({kind:g,epoch:y,...x})=>g==="missing"?`${We(x.last-x.first+1,"step")} missing`:g==="epoch"?`epoch ${y} begins`:ls[g]?.title));return r("div",{class:i?"tooltip on-left":"tooltip",style:{left:`${s}px`},role:"tooltip","aria-live":"polite",children:[r("b",{children:a===c?`Step ${H(a)}`:`Mean of steps ${H(a)} to ${H(c)}`}),e.phases.map(({name:g,means:y})=>r("div",{children:[r(Be,{name:g,plain:!0})," ",d(y[o])]},g)),r("div",{children:[r("b",{children:"total"})," ",d(l)]}),p>l&&r("div",{children:[r("span",{children:["longest: step ",H(e.longest_step[o]??a)]})," ",d(p)]}),r("small",{children:[...[...b].slice(0,3),`${n} clock`].join(", ")})]})}function Vu({listed:e}){let{viewState:t,about:n}=Y(),o=je("chart",{...n,first:t.first,last:t.last}),s=je("tables",o.asked),i=je("causes",s.asked),{data:a,error:c,isLoading:l}=je("run",n),p=c??o.error??s.error??i.error,d=a&&(a.summary||a.diagnosis.findings.length>0);return r(te,{children:[r("p",{class:"title",children:r(Ys,{name:e.name})}),p&&r(Ee,{children:["Cannot load this run: ",p,"."]}),!a&&l&&r(ln,{children:"Analysing the run\u2026"}),a&&r(Pt,{look:"card answers",isLoading:l,children:[r(Dl,{run:a}),r(cc,{run:a}),d&&r(Qs,{diagnosis:a.diagnosis,causes:i.data}),d&&r(Xs,{diagnosis:a.diagnosis,suggestions:a.suggestions})]}),r("div",{id:"chart",tabIndex:-1,children:r(Pt,{isLoading:o.isLoading,children:o.data&&r(Vm,{chart:o.data,modes:e.modes})})}),a&&s.data&&r(sc,{run:a,tables:s,causes:i,isLoading:o.isLoading})]})}function Vm({chart:e,modes:t}){let{viewState:n,go:o}=Y();return e.series.first.length?r(Hu,{chart:e}):e.extent?r(Ee,{children:["The chosen range has no ",n.mode," steps. The run\u2019s steps are ",H(e.extent.first)," to"," ",H(e.extent.last),"."," ",r("button",{type:"button",class:"link",onClick:()=>o(Ge),children:"Show all steps"})]}):r(Mn,{modes:t})}function ki({label:e,placeholder:t,value:n,onChange:o}){let[s,i]=ce(),[a,c]=ce(!1),l=()=>{if(s===void 0)return;let p=lr(s);if(s.trim()&&p===void 0)return c(!0);i(void 0),o(p)};return r("span",{class:"number-field",children:[r("input",{inputMode:"numeric","aria-label":e,"aria-invalid":a,placeholder:t,value:s??n??"",onInput:p=>{i(p.currentTarget.value),c(!1)},onKeyDown:p=>p.key==="Enter"&&l(),onBlur:l}),a&&r("small",{role:"alert",children:["\u201C",s,"\u201D is not a whole number, such as 1000."]})]})}function Wu({runs:e}){let{viewState:t,go:n}=Y(),o=Hs(t),s=(c,l)=>{let p=l?[...o].filter(d=>!c.includes(d)):new Set([...o,...c]);n({hidden:[...p].join("\0")||void 0})},i=e.map(c=>c.name),a=i.filter(c=>!o.has(c)).length;return r("fieldset",{class:"picker",children:[r("legend",{children:"Runs"}),r("input",{type:"search",placeholder:"Filter runs (regex)","aria-label":"Filter runs",value:t.filter??"",onInput:c=>n({filter:c.currentTarget.value})}),r("label",{class:"all",children:[r("input",{type:"checkbox",checked:a>0&&a===i.length,indeterminate:a>0&&a<i.length,onChange:()=>s(i,a<i.length)}),"All runs"]}),i.map(c=>r("label",{children:[r("input",{type:"checkbox",checked:!o.has(c),onChange:()=>s([c],o.has(c))}),r(Zs,{name:c})]},c))]})}var Wm="Device: a phase ends when the work that it queued is done. Host: when Python moves on.",Bm="How many steps at the start of each run to keep out of its figures. Empty: found from the steps.";function Bu({all:e,listed:t}){let{viewState:n,go:o}=Y(),[s,i]=ce(!1);return r("aside",{"aria-label":"Runs and options",class:s?"unfolded":void 0,children:[r("button",{type:"button",class:"fold","aria-expanded":s,onClick:()=>i(!s),children:[r("b",{children:[s?"\u25BE":"\u25B8"," Runs and options"]})," ",r("span",{class:"quiet",children:[n.mode," steps"]})]}),r(un,{label:"Mode",options:Rn,enabled:Rn.filter(a=>e.some(c=>c.modes.includes(a))),value:n.mode,onChange:a=>o({...Pn,mode:a})}),!de&&e.some(a=>a.has_device_clock)&&r(un,{label:"Clock",hint:Wm,options:["device","host"],value:n.clock??"device",onChange:a=>o({clock:a})}),!de&&r("div",{class:"field","data-hint":Bm,children:[r("b",{children:"Warm-up steps"}),r(ki,{label:"Warm-up steps",placeholder:"auto",value:n.warmup,onChange:a=>o({warmup:a})})]}),r(Wu,{runs:t})]})}function ia({seconds:e,scale:t,colour:n,look:o=""}){return r("i",{class:`meter ${o}`,style:{width:`${e/(t||1)*100}%`,"--phase":n}})}function Uu({detail:e}){let t=Re(Pe),[n,...o]=e.phases,s=l=>(l.seconds??0)-(l.typical??0),i=Math.max(n?.seconds??0,n?.typical??0),a=pe("This step (ms)","The phase's time in this step.",l=>l.seconds),c=[se("Phase",l=>l.name,l=>r(Be,{name:l.name})),{...a,show:l=>l.seconds===null?r("span",{class:"quiet",children:l.absence}):a.show(l)},pe("Typical (ms)","Its mean in the steady steps whose time is near the median.",l=>l.typical),{...pe("Over (ms)","This step less the typical one.",s),show:l=>To(s(l))},{title:"Bars",look:"picture",show:l=>{let p=l===n?"var(--quiet)":t.colour(l.name);return r(te,{children:[r(ia,{seconds:l.seconds??0,scale:i,colour:p}),r(ia,{seconds:l.typical??0,scale:i,colour:p,look:"typical"})]})}}];return r(xe,{title:"Against a typical step",about:"the solid bar is this step, and the outline a typical one",columns:c,rows:o,footer:n,basis:jt([e.source],e.clock),look:"typical tall",wide:!0})}function qu({ranks:{count:e,phases:t,rows:n},basis:o}){let{viewState:s,go:i}=Y(),a=Re(Pe),c=Math.max(...n.map(m=>m.seconds[0]??0)),l=[se("Rank",m=>m.rank,({rank:m,host:b})=>r("span",{class:"unbroken",children:[de?m:r("button",{type:"button",class:"link","aria-label":`Show rank ${m}`,"aria-pressed":m===s.rank,onClick:()=>i({rank:m}),children:m})," ",r("span",{class:"quiet",children:b})]})),pe("Step (ms)","The rank's whole step.",m=>m.seconds[0]),...t.map((m,b)=>{let g=pe(m,`Milliseconds of ${m}.`,x=>x.seconds[b+1]);return{...g,unit:" (ms)",show:x=>r(te,{children:[g.show(x),r(ia,{seconds:x.seconds[b+1]??0,scale:c,colour:a.colour(m),look:"under"})]})}})],p=s.rank!==void 0&&r("button",{type:"button",class:"link",onClick:()=>i({rank:void 0}),children:"Back to all ranks"}),d=e>n.length?`the ${H(n.length)} of ${H(e)} with the most work`:"in ms";return r(xe,{title:"Each rank",about:d,actions:p,columns:l,rows:n,basis:o,sortable:!0,wide:!0})}var[oo,so,Bo,Um]=[19,130,22,7],qm="The step's ops over time. Plus and minus zoom, the arrow keys move, and 0 shows all.";function Gm({spans:e,names:t,lanes:n,phases:o}){let s=[],i=[],a=0;n.forEach((l,p)=>{let d=[];for(let[m,b,g,,y]of e.filter(x=>x[3]===p).sort((x,k)=>x[0]-k[0]||k[1]-x[1])){let x=d.findIndex(L=>L<=m+1e-9),k=x<0?d.length:x;k>=Um||(d[k]=m+b,s.push({since:m,until:m+b,row:a+k,name:t[g]??"",phase:o[y]??"other"}))}d.length&&i.push([l.replace(/^python\S* /,""),a]),a+=d.length&&d.length+.5});let c=[Math.min(0,...s.map(l=>l.since)),Math.max(1e-6,...s.map(l=>l.until))];return{boxes:s,labels:i,rows:a,whole:c}}function Ku({timeline:e,several:t}){let{dark:n,viewState:o,go:s}=Y(),i=Re(Pe),{boxes:a,labels:c,rows:l,whole:p}=Tn(()=>Gm(e),[e]),[d=0,m=0]=o.span?.split("_").map(Number)??[],b=m>d?[d,m]:void 0,g=E=>s({span:E?.map(J=>Number(J.toFixed(9))).join("_")}),[y,x]=ce(),[k,L]=ce(),[_,M]=b??p,P=Bo+l*oo,{width:z,attributes:T}=Eo(P,(E,J)=>{let U=re=>so+(re-_)/(M-_)*(J-so);E.textAlign="left";for(let re of ei(_,M,(J-so)/110))E.fillStyle=wt(n).grid,E.fillRect(Math.round(U(re)),2,1,P),E.fillStyle=wt(n).text,E.fillText(M-_<Math.abs(re)/100?`${Number((re*1e3).toFixed(6))} ms`:Kn(re),U(re)+4,9);for(let[re,he]of c)E.fillText(Gu(E,re,so-10),0,Bo+(he+.5)*oo);for(let{since:re,until:he,row:le,name:_e,phase:ne}of a){if(he<_||re>M)continue;let j=U(Math.max(re,_)),Ne=U(Math.min(he,M))-j;E.fillStyle=i.colour(ne),E.fillRect(j,Bo+le*oo,Math.max(Ne-(Ne>3?1:0),.7),oo-1),E.fillStyle=i.ink(ne),Ne>34&&E.fillText(Gu(E,_e,Ne-8),j+4,Bo+(le+.5)*oo)}E.fillStyle="#f57c0040",k!==void 0&&y&&E.fillRect(k,0,y.x-k,P)}),A=E=>_+Math.max(E-so,0)/(z-so)*(M-_),C=(E,J)=>{let U=Math.min(Math.max(J-E,1e-7),p[1]-p[0]),re=Math.min(Math.max(E,p[0]),p[1]-U);g(U<p[1]-p[0]?[re,re+U]:void 0)},V=(M-_)/4,$={"+":()=>C(_+V,M-V),"-":()=>C(_-2*V,M+2*V),0:()=>g(void 0),ArrowLeft:()=>C(_-V,M-V),ArrowRight:()=>C(_+V,M+V)},S=(M-_)/(z||1),D=y&&y.x>=so?a.find(E=>y.y>=Bo+E.row*oo&&y.y<Bo+(E.row+1)*oo&&A(y.x)>=E.since-S&&A(y.x)<=E.until+S):void 0,O=()=>[["offset (s)","duration (s)","name","lane","phase"],...e.spans.map(([E,J,U,re,he])=>[E,J,e.names[U],e.lanes[re],e.phases[he]])],K=(E,J)=>r("button",{type:"button",class:"link",disabled:!b&&J!=="+",onClick:$[J],children:E});return r(ue,{title:"Timeline",about:`${t?`rank ${e.rank}; `:""}the longest ops and kernels, so a gap may be Python or short ops; drag to zoom`,actions:r(te,{children:[K("Zoom in","+"),K("Zoom out","-"),K("Whole step","0")]}),csv:O,wide:!0,children:r("div",{class:"chart",children:[r("canvas",{...T,tabIndex:0,"aria-label":`${qm} It shows ${X(M-_)}.`,onKeyDown:E=>!E.ctrlKey&&!E.metaKey&&$[E.key]?.(),onPointerMove:E=>x({x:E.offsetX,y:E.offsetY}),onPointerLeave:()=>x(void 0),onPointerDown:E=>{E.currentTarget.setPointerCapture(E.pointerId),L(E.offsetX)},onPointerUp:({offsetX:E})=>{k!==void 0&&Math.abs(E-k)>4&&C(A(Math.min(k,E)),A(Math.max(k,E))),L(void 0)}}),y&&D&&k===void 0&&r("div",{class:y.x>z/2?"tooltip wraps on-left":"tooltip wraps",style:{left:`${y.x}px`,top:`${y.y+12}px`},role:"tooltip",children:[r("b",{children:D.name}),r("small",{children:[X(D.until-D.since)," in ",D.phase,", from ",X(Math.max(D.since,0))," on. Taken from a trace."]})]})]})})}function Gu(e,t,n){let o=e.measureText(t).width;return o<=n?t:`${t.slice(0,Math.max(Math.floor(t.length*n/o)-2,1))}\u2026`}function ju({run:e}){let{viewState:t,go:n,about:o}=Y(),s=je("tables",o).data,i=t.step??(s?.slowest.find(y=>!y.marks.length)??s?.slowest[0])?.step;Kt(()=>{i!==t.step&&n({step:i})},[i,t.step]);let a=e.modes.includes(t.mode),{data:c,error:l,asked:p,isLoading:d}=je("step",i===void 0||!a?void 0:{...o,step:i}),m=je("causes",c&&p),b=!m.isLoading&&m.data?.phases.some(y=>y.samples),g=(c?.ranks??0)>1;return r(Pt,{isLoading:d,children:[l&&r(Ee,{children:["Cannot show that step: ",l,"."]}),s&&!s.summary&&r(Mn,{modes:e.modes}),!c&&d&&r(ln,{children:"Loading the step\u2026"}),c&&r(jm,{detail:c,rank:p?.rank,extent:s?.range??null}),c?.by_rank&&r(qu,{ranks:c.by_rank,basis:jt([c.source],c.clock)}),c&&r(Uu,{detail:c}),c&&r(Ym,{stacks:c.stacks,several:g}),c?.timeline&&r(Ku,{timeline:c.timeline,several:g},c.step),c?.timeline&&r(js,{step:c.step}),c&&b&&m.data&&r(oi,{causes:m.data,asked:m.asked??{}}),c?.device&&r(ii,{device:c.device,step:c.phases[0]?.seconds??0}),s?.summary&&r(ri,{steps:s.slowest,summary:s.summary})]})}function Km(e,t){Kt(()=>{let n=o=>{let s=o.target.closest?.("input, select, canvas, .frames, .scrolls");s&&(!s.matches(".scrolls")||s.scrollWidth>s.clientWidth)||o.altKey||o.ctrlKey||o.metaKey||(o.key==="ArrowLeft"&&e?.(),o.key==="ArrowRight"&&t?.())};return document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)})}function jm({detail:e,rank:t,extent:n}){let{go:o,about:s}=Y(),[i]=e.phases,a=jt([e.source],e.clock),c=[["Time",i?.seconds!=null&&X(i.seconds),`From this step's boundary to the next. ${a}`],["Of a typical step",i?.typical?`${H((i.seconds??0)/i.typical,(i.seconds??0)>i.typical*10?0:2)}\xD7`:null,"Its time over the median step's."],["Garbage collection",e.collecting>0&&X(e.collecting),"Pauses of 5 ms or more, in any phase. Measured on the host clock."],["Epoch",e.epoch!==null&&H(e.epoch),"The epoch that it is part of."],["Samples",e.samples!==null&&H(e.samples),"In its batch, over all ranks shown."],...e.counts.flatMap(({name:b,sum:g,per_second:y})=>[[b,H(g),"Counted in this step, over all ranks shown."],[`${b}/s`,y!==null&&ht(y),"This step's count divided by this step's time."]]),...e.measures.map(({label:b,unit:g,stats:y})=>[b,cn(y.mean,g),"Measured in this step."]),["Began",e.source!=="traced"&&new Date(e.start*1e3).toLocaleString("sv"),"By the training machine's clock, in your time zone."]],[l,p]=[e.previous,e.next].map(b=>b!==null&&gn("step",{...s,step:b})?()=>o({step:b,span:void 0}):void 0);Km(l,p);let d=(b,g)=>(g||!de)&&r("button",{type:"button",class:"link",disabled:!g,onClick:g,children:b}),m={...Ds(e.step-50,e.step+50,n),view:"runs"};return r(ue,{title:`Step ${H(e.step)}`,about:r(te,{children:[t!==void 0?r("span",{children:["rank ",t]}):e.ranks>1&&r("span",{children:["the mean of ",H(e.ranks)," ranks"]}),r(Rr,{marks:e.marks})]}),actions:r(te,{children:[d("\u2190 Previous",l),d("Next \u2192",p),!de&&r("button",{type:"button",class:"link",onClick:()=>o(m),children:"Show in the chart"})]}),wide:!0,children:r(Ln,{figures:c})})}function Ym({stacks:e,several:t}){return r(te,{children:e.map(n=>r(Zm,{stack:n,several:t},n.rank))})}function Zm({stack:e,several:t}){let n=(i,a)=>r("code",{class:i.package?"quiet":"user-code",children:a}),o=[se("Function, outermost first",i=>i.function,i=>n(i,i.function)),se("File and line",i=>`${i.file}:${i.line}`,i=>n(i,`${i.file}:${i.line}`))],s=r("span",{children:[r(st,{text:e.where}),", in ",e.hits," of ",e.samples," stack samples"]});return r(xe,{title:t?`Where rank ${e.rank} stalled`:"Where it stalled",about:s,columns:o,rows:e.frames,wide:!0})}var Jm={runs:"Runs",step:"One step",compare:"Compare",ranks:"Ranks",ops:"Ops"};function Yu({runs:e,open:t}){let{viewState:n,go:o}=Y(),s=n.view??"runs";return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:ir.map(i=>r("button",{type:"button","aria-current":i===s?"page":void 0,onClick:()=>o({view:i}),children:Jm[i]},i))}),t&&s!=="runs"&&s!=="compare"&&r(Yt,{label:"Run",options:[...new Set([...e,t].map(i=>i.name))],value:t.name,onChange:i=>o({...Pn,run:i})}),n.rank!==void 0&&s!=="compare"&&s!=="ranks"&&r("button",{type:"button",class:"badge","aria-label":"Show all ranks",onClick:()=>o({rank:void 0}),children:["rank ",n.rank," only \u2715"]}),t&&!de&&s!=="compare"&&r(ki,{label:"Go to step",placeholder:"Go to step\u2026",onChange:i=>i!==void 0&&o({view:"step",step:i,span:void 0})})]})}var Qm={...Ge,clock:void 0,warmup:void 0,rank:void 0,metric:void 0},Xm=600;function Zu(){let e=fl(),[t,n]=dl(),o=de?{...t.viewState,...Qm}:t.viewState,[s]=ce(o.run),i={clock:o.clock,warmup:o.warmup},a=de?{}:{within:Xm,run:s},c=je("runs",{mode:o.mode??"auto",...i,...a},A=>A.pending>0),{data:l,error:p}=c,d=[...new Set(l?.runs.flatMap(A=>A.phases))],m=Tn(()=>new ts(d),[JSON.stringify(d)]),b=Hs(o),g=l?.runs.filter(A=>wl(A.name,o.filter??""))??[],y=g.filter(A=>!b.has(A.name)),x=o.run??(y.find(A=>A.summary)??y[0])?.name;Kt(()=>{o.run===void 0&&x!==void 0&&n({run:x})},[o.run,x]);let k=l?.runs.find(A=>A.name===x),L=xt(k);L.current=k??(L.current?.name===x?L.current:void 0);let _=L.current,M=x!==void 0&&!k&&l?.pending===0,P=[p&&`Cannot load the runs: ${p}.`,t.refused.length>0&&`The address has ${t.refused.join(" and ")}, which cannot be used.`,M&&_&&`The run \u201C${x}\u201D is no longer in the logs. This is what was last seen of it.`,M&&!_&&`There is no run \u201C${x}\u201D here. It may have been deleted or renamed, or not have begun yet.`,k&&!y.includes(k)&&`The open run, \u201C${x}\u201D, is filtered out of the list.`,...l?.problems??[]].map(A=>A&&r(Ee,{children:A},A));if(!l)return r("main",{class:"empty",children:p?P:r("p",{class:"quiet",children:"Reading the logs\u2026"})});if(!l.runs.length&&!_)return r(El,{logdir:l.logdir,notices:P});let z=o.mode??Rn.find(A=>_?.modes.includes(A))??"train",T={run:_?.name,mode:z,...i,rank:o.rank};return r(Pe.Provider,{value:m,children:r(pr.Provider,{value:{viewState:{...o,mode:z},go:n,about:T,isGone:M,dark:e},children:[r("div",{class:"page",children:[r(Bu,{all:l.runs,listed:g}),r("main",{children:[r("h1",{class:"visually-hidden",children:"Step time"}),r(Yu,{runs:y,open:_}),P,r(fr,{children:r(eh,{list:l,runs:y,open:_,isLoading:c.isLoading})},o.view)]})]}),r(hl,{})]})})}function eh({list:e,runs:t,open:n,isLoading:o}){let{viewState:s}=Y(),i=`${s.mode}/${n?.name}`;return s.view==="compare"?r($l,{list:e,runs:t,open:n}):n&&s.view==="step"?r(ju,{run:n},i):n&&s.view==="ranks"?r(zl,{run:n},i):n&&s.view==="ops"?r(js,{},i):r(te,{children:[r(Pt,{isLoading:o,children:r(Nl,{runs:t,open:n?.name,pending:e.pending})}),n&&r(Vu,{listed:n},i)]})}var Ju=`/* The open run's answers, and the groups of details below them. */
.answers {
  margin-bottom: 12px;
  padding-block: 2px;
}
.cards > .answers {
  margin: 0;
}
.answer {
  display: grid;
  grid-template-columns: 176px minmax(0, 1fr) 28px;
  align-items: start;
  gap: 4px 12px;
  padding: 10px 0;
  overflow-wrap: anywhere;
}
.answer + .answer {
  border-top: 1px solid var(--line);
}
.answer p {
  margin: 3px 0 0;
}
.answer > div > p:first-child {
  margin: 0;
}
.answer .notice {
  margin-top: 6px;
}
.finding + .finding {
  margin-top: 8px;
}
.finding h3 {
  white-space: normal;
}
.gain {
  margin-left: 4px;
  padding: 1px 8px;
  border-radius: 10px;
  background: var(--chosen);
  color: var(--accent-text);
  font-size: 13px;
  white-space: nowrap;
}
#details nav {
  margin: 4px 0 10px;
  overflow-x: auto;
  border-bottom: 1px solid var(--line);
}
#details nav button {
  font-size: 13px;
}
/* So that the page does not jump when a shorter group of cards is chosen. */
#details {
  min-height: 420px;
}
#ledger,
#chart,
#details {
  scroll-margin-top: 52px;
  outline: none;
}
`;var Qu=`/* The greys and the orange are TensorBoard's own. */
:root {
  color-scheme: light;
  --page: #f5f6f7;
  --surface: #fff;
  --text: #212121;
  --quiet: #616161;
  --line: #e0e0e0;
  --accent: #f57c00;
  --accent-text: #a84b00;
  --chosen: #fff3e0;
  --good: #00694d;
  --bad: #b3261e;
}
:root.dark {
  color-scheme: dark;
  --page: #282828;
  --surface: #303030;
  --text: #fff;
  --quiet: #bdbdbd;
  --line: #555;
  --accent: #ef6c00;
  --accent-text: #ffb066;
  --chosen: #463a2c;
  --good: #6fdcb8;
  --bad: #ffab9f;
}
* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font:
    13px / 1.45 Roboto,
    system-ui,
    sans-serif;
}
button,
input,
select {
  font: inherit;
  color: inherit;
  accent-color: var(--accent);
}
button {
  border: 0;
  padding: 0;
  background: none;
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
h2,
h3 {
  margin: 0;
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}
b {
  font-weight: 500;
}
small {
  display: block;
  color: var(--quiet);
  font-size: 12px;
}
label {
  display: flex;
  align-items: center;
  gap: 4px;
  cursor: pointer;
  overflow-wrap: anywhere;
}
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 6px;
  font-weight: 500;
}
.quiet {
  color: var(--quiet);
}
.link {
  padding: 0;
  color: var(--accent-text);
  text-decoration: none;
  white-space: nowrap;
}

.page {
  display: grid;
  grid-template-columns: clamp(196px, 17vw, 270px) minmax(0, 1fr);
  height: 100vh;
}
aside {
  display: flex;
  flex-direction: column;
  gap: 18px;
  padding: 16px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
main {
  padding: 0 20px 32px;
  overflow-y: auto;
}
.empty {
  max-width: 720px;
  margin: 24px auto;
  font-size: 14px;
}
pre {
  padding: 16px;
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
code {
  overflow-wrap: anywhere;
}
.notice {
  margin: 0 0 10px;
  padding: 8px 12px;
  border-left: 3px solid var(--accent);
  background: var(--chosen);
  overflow-wrap: anywhere;
}

input:not([type="checkbox"]),
select {
  min-width: 0;
  padding: 4px 8px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
input::placeholder {
  color: var(--quiet);
}
code {
  font-size: 12px;
}
p code {
  padding: 1px 4px;
  border-radius: 3px;
  background: #8882;
}
.link:hover {
  text-decoration: underline;
}
.link:disabled {
  color: var(--quiet);
  cursor: default;
}
.visually-hidden {
  position: absolute;
  clip-path: inset(50%);
}
.unbroken {
  white-space: nowrap;
}
.title {
  margin: 18px 0 8px;
  font-size: 17px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.healthy,
.faster {
  color: var(--good);
}
.slower {
  color: var(--bad);
}
`;var Xu=`tr.opens {
  cursor: pointer;
}
tr.opens:hover,
.lines tbody tr:hover {
  background: var(--page);
}
.opener {
  min-width: 150px;
  text-align: left;
}
.opener:hover .link {
  text-decoration: underline;
}
.finding .link + .link {
  margin-left: 8px;
}
.place {
  overflow-wrap: anywhere;
}
.place code {
  padding: 1px 4px;
  border-radius: 3px;
  background: #8882;
}
.lines .badge {
  display: inline-block;
  border-color: var(--line);
  color: var(--quiet);
}
.figures + .lines {
  margin-top: 8px;
}

.chips,
.chips fieldset {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
}
.chips {
  column-gap: 24px;
  margin-bottom: 12px;
}
.chips legend {
  float: left;
  padding: 0 2px 0 0;
  color: var(--quiet);
  font-weight: 400;
}
.chips button {
  padding: 3px 11px;
  border: 1px solid var(--line);
  border-radius: 14px;
  overflow-wrap: anywhere;
}
.chips + p.notice {
  margin: 0 0 10px;
}

.flame {
  --library: color-mix(in srgb, var(--text) 8%, var(--surface));
  --own: color-mix(in srgb, var(--phase) 45%, var(--surface));
  margin-top: 14px;
}
.frames {
  max-height: 420px;
  overflow: hidden auto;
}
.frames fieldset {
  position: relative;
}
.frames button {
  position: absolute;
  height: 21px;
  overflow: hidden;
  border-right: 1px solid var(--surface);
  border-radius: 2px;
  background: var(--library);
  color: var(--quiet);
  font-size: 12px;
  text-align: left;
  container-type: inline-size;
}
.frames span {
  display: block;
  padding: 0 5px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
@container (max-width: 30px) {
  .frames span {
    display: none;
  }
}
.flame i {
  background: var(--library);
  box-shadow: inset 0 0 0 1px var(--line);
}
.flame .own {
  background: var(--own);
  box-shadow: inset 3px 0 var(--phase);
  color: var(--text);
}
.frames .caller {
  background: none;
  font-style: italic;
}
.frames button:hover,
.frames .marked {
  outline: 2px solid var(--text);
  outline-offset: -2px;
}
.described {
  min-height: 20px;
  overflow-wrap: anywhere;
}

/* A legend that floats is laid out as an ordinary item of its fieldset. */

.chips button:hover {
  background: var(--page);
}
.chips button[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--chosen);
  color: var(--accent-text);
}
`;var ep=`/* On a tablet or a phone, the sidebar folds into a line above the page, which scrolls as a whole. */
@media (max-width: 1000px) {
  .page {
    display: block;
    height: auto;
  }
  aside {
    gap: 12px;
    padding: 10px 20px;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }
  aside .fold {
    display: flex;
    justify-content: space-between;
  }
  aside:not(.unfolded) > :not(.fold) {
    display: none;
  }
  aside .picker {
    max-height: 40vh;
    overflow-y: auto;
  }
  main {
    overflow: visible;
  }
  .answer {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .answer > div {
    grid-area: 2 / 1 / 3 / 3;
  }
  .dense .run {
    grid-template-columns: minmax(110px, 32%) minmax(0, 1fr) 80px minmax(100px, 24%);
  }
  .dense .run-total small {
    display: none;
  }
  .ops .picture {
    display: none;
  }
  .ops .text {
    white-space: normal;
    overflow-wrap: anywhere;
  }
}

@media (max-width: 640px) {
  aside {
    padding-inline: 12px;
  }
  main {
    padding: 0 8px 24px;
  }
  .view-bar {
    position: static;
    flex-wrap: wrap;
    gap: 4px 10px;
    padding-bottom: 4px;
  }
  .view-bar nav {
    flex-basis: 100%;
  }
  .view-bar .select {
    flex: 1 1 0;
  }
  .select select {
    flex: 1;
    max-width: none;
  }
  .sides .select {
    flex-basis: 100%;
  }
  nav button {
    padding-inline: 10px;
  }
  #details nav {
    flex-wrap: wrap;
  }
  .card {
    padding-inline: 10px;
  }
  .card header {
    row-gap: 4px;
  }
  .card header > .quiet:not(:empty) {
    flex-basis: 100%;
    order: 1;
  }
  .card header h2 {
    flex: 1;
  }
  .choice {
    flex-wrap: wrap;
  }
  /* The bar gets a line of its own. */
  .run,
  .dense .run {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 10px;
    padding-block: 4px;
  }
  .run > .bar {
    grid-area: 2 / 1 / 3 / 3;
  }
  .run-finding {
    grid-area: 3 / 1 / 4 / 3;
  }
  .run-finding small {
    display: inline;
    margin-left: 6px;
  }
  .dense .run-finding {
    display: none;
  }
  .runs:not(.dense) {
    max-height: none;
  }
  .figures {
    grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  }
  .verdict svg {
    max-width: 100%;
  }
  .pair {
    grid-template-columns: minmax(0, 1fr) auto;
    grid-auto-flow: dense;
    row-gap: 2px;
  }
  .pair .bar {
    grid-column: 1 / 3;
  }
  .legend {
    padding-left: 0;
  }
  .chart .tooltip {
    top: 100%;
    /* biome-ignore lint/complexity/noImportantStyles: the pointer's place is an inline style */
    left: 0 !important;
    margin: 0;
    transform: none;
  }
  /* A wide table scrolls sideways, and the names of its rows stay. */
  .scrolls :is(th, td) {
    padding-inline: 4px;
  }
  .scrolls thead th {
    white-space: normal;
  }
  .scrolls tr > :first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    background: var(--surface);
  }
  .scrolls thead tr > :first-child {
    z-index: 2;
  }
  .scrolls:not(.typical, .ranks) .picture {
    display: none;
  }
  .typical td.picture {
    min-width: 56px;
  }
  .ops table {
    table-layout: auto;
  }
  .ops .text {
    min-width: 100px;
  }
  :is(.lines, .ops) .text:first-child {
    min-width: 140px;
  }
  .ops .figure {
    width: auto;
  }
}
`;var tp=`.card {
  min-width: 0;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
.card header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 14px;
  min-height: 26px;
  margin-bottom: 8px;
}
.card header .quiet {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px 14px;
}
.card p {
  margin: 8px 0 0;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  align-items: stretch;
  gap: 12px;
}
.cards > * {
  flex: 1 1 380px;
}
.cards > .wide {
  flex-basis: 100%;
}

.choice {
  display: flex;
}
.choice button {
  flex: 1;
  padding: 3px 10px;
  white-space: nowrap;
  border: 1px solid var(--line);
}
.choice button + button {
  border-left: 0;
}
.choice button[aria-pressed="true"] {
  background: var(--chosen);
  color: var(--accent-text);
  font-weight: 500;
}
.choice button:disabled {
  opacity: 0.4;
  cursor: default;
}
header .choice legend {
  position: absolute;
  clip-path: inset(50%);
}
.picker input[type="search"] {
  width: 100%;
}
.picker label {
  padding: 4px 0;
}
.picker .all {
  margin: 4px 0;
  border-bottom: 1px solid var(--line);
  color: var(--quiet);
}

.badge {
  margin-left: 6px;
  padding: 0 6px;
  border: 1px solid var(--accent);
  border-radius: 8px;
  color: var(--accent-text);
  font-size: 11px;
  white-space: nowrap;
}
.bar {
  display: flex;
  min-width: 2px;
  height: 36px;
  overflow: hidden;
  border-radius: 3px;
}
.segment {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  font-size: 12px;
  line-height: 1.25;
  white-space: nowrap;
  container-type: inline-size;
}
@container (max-width: 62px) {
  .segment-ms {
    display: none;
  }
}
@container (max-width: 28px) {
  .segment-share {
    display: none;
  }
}
th .phase-name {
  white-space: nowrap;
}
td .phase-name {
  display: inline-block;
  min-width: 11ch;
}
.phase-name i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 6px;
  border-radius: 2px;
}

.chart {
  position: relative;
}
.chart .u-select {
  background: #f57c0040;
}
.tooltip {
  position: absolute;
  top: 14px;
  z-index: 1;
  margin-left: 14px;
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  box-shadow: 0 2px 8px #0003;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  pointer-events: none;
}
.tooltip.on-left {
  margin-left: -14px;
  transform: translateX(-100%);
}
.tooltip div {
  display: flex;
  justify-content: space-between;
  gap: 20px;
}

.scrolls {
  max-height: 330px;
  overflow: auto;
}
table {
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}
th,
td {
  padding: 5px 8px;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
  color: var(--quiet);
}
tfoot th,
tfoot td {
  border-bottom: 0;
  font-weight: 500;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 8px 20px;
  margin: 0;
  overflow-wrap: anywhere;
}
dl > .long {
  grid-column: 1 / -1;
}
dt {
  color: var(--quiet);
  font-size: 12px;
}
dd {
  margin: 0;
}
.stamp {
  color: var(--quiet);
  font-size: 0.85em;
  font-weight: 400;
}
.stamped {
  display: inline-block;
}
.figures {
  grid-template-columns: repeat(auto-fill, minmax(168px, 1fr));
}
.figures dd {
  font-size: 15px;
}
.cards > .notice {
  flex-basis: 100%;
  margin: 0;
}
.card > header:last-child {
  margin-bottom: 0;
}
.term {
  text-align: inherit;
  cursor: help;
}
th .phase-name .term {
  white-space: normal;
}
.hint {
  position: fixed;
  z-index: 3;
  padding: 7px 10px;
  border-radius: 4px;
  background: var(--text);
  color: var(--surface);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.tooltip.wraps {
  width: max-content;
  max-width: 360px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.select {
  gap: 6px;
  min-width: 0;
  white-space: nowrap;
}
.select select {
  max-width: min(380px, 26vw);
  text-overflow: ellipsis;
}
.field {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.number-field {
  position: relative;
}
.number-field small {
  position: absolute;
  top: 100%;
  right: 0;
  z-index: 3;
  width: 164px;
  padding: 4px 8px;
  border: 1px solid var(--bad);
  border-radius: 4px;
  background: var(--surface);
  color: var(--bad);
  overflow-wrap: anywhere;
}
[aria-busy="true"] {
  opacity: 0.4;
  transition: opacity 0s 0.2s;
}
.loading {
  margin: 12px 0;
}
.fold {
  display: none;
}
.field input {
  width: 64px;
}
.text,
.picture {
  text-align: left;
  white-space: normal;
  overflow-wrap: break-word;
}
.text:first-child {
  padding-left: 0;
}
td.picture {
  width: 26%;
  min-width: 70px;
}
thead th {
  z-index: 1;
}
.short {
  max-height: 236px;
}
.tall {
  max-height: calc(100vh - 190px);
}
.more {
  margin: 8px 0;
}
.meter {
  display: block;
  min-width: 1px;
  height: 8px;
  border-radius: 2px;
  background: var(--phase, #8a939b);
}
.bar.thin {
  height: 16px;
}
.change {
  position: relative;
  display: block;
  height: 14px;
  background: linear-gradient(var(--quiet), var(--quiet)) 50% / 1px 100% no-repeat;
}
.change i {
  position: absolute;
  top: 2px;
  height: 10px;
}
.pair {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 6px 14px;
  margin-top: 14px;
}
.pair b {
  text-align: right;
}
`;var np=`/* The list of runs. */
.runs {
  position: relative;
  max-height: max(38vh, 264px);
  margin: 0 -8px;
  overflow-y: auto;
}
.run {
  display: grid;
  grid-template-columns: minmax(110px, 21%) minmax(0, 1fr) 132px minmax(100px, 17%);
  align-items: center;
  gap: 14px;
  width: 100%;
  min-height: 48px;
  padding: 5px 8px;
  border-radius: 4px;
  text-align: left;
}
.run:hover {
  background: var(--page);
}
.run[aria-pressed="true"] {
  background: var(--chosen);
}
.run-name {
  overflow-wrap: anywhere;
}
.run-total {
  text-align: right;
  font-variant-numeric: tabular-nums;
}
.run-total .rate {
  display: flex;
  justify-content: flex-end;
  white-space: pre;
}
.rate span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.run-total b {
  font-size: 15px;
}
.run-finding {
  font-size: 12px;
  line-height: 1.3;
}
.run-finding.findings {
  color: var(--accent-text);
  font-weight: 500;
}
.run-finding small {
  font-weight: 400;
}
.short-name {
  display: flex;
  min-width: 0;
  white-space: pre;
}
.short-name > :first-child {
  overflow: hidden;
  text-overflow: ellipsis;
}
.sorting {
  display: flex;
  gap: 2px;
}
.sorting button {
  padding-inline: 6px;
}
.dense .run {
  grid-template-columns: minmax(110px, 25%) minmax(0, 1fr) 180px minmax(100px, 17%);
  min-height: 24px;
  padding-block: 0;
}
.dense :is(.run-name, .run-total) {
  display: flex;
  align-items: baseline;
  gap: 6px;
  white-space: nowrap;
}
.dense .run-total {
  justify-content: space-between;
  overflow: hidden;
}
.dense .run-total b {
  flex: 0 0 78px;
  font-size: 13px;
}
.dense .run-finding {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.dense .run-finding small {
  display: none;
}
`;var op=`.view-bar {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  align-items: center;
  gap: 14px;
  margin-bottom: 12px;
  border-bottom: 1px solid var(--line);
  background: var(--page);
}
nav {
  display: flex;
  flex: 1;
}
nav button {
  padding: 12px 14px 9px;
  border-bottom: 2px solid transparent;
  color: var(--quiet);
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}
nav button[aria-current] {
  border-color: var(--accent);
  color: var(--text);
}
.view-bar .number-field input {
  width: 110px;
}
.chart.opens {
  cursor: pointer;
}
.typical td.picture {
  width: 45%;
}
.meter.typical {
  margin-top: 2px;
  border: 1px solid var(--phase);
  background: none;
}
.meter.under {
  height: 4px;
  margin-left: auto;
}
td .meter[style*="width: 0%"] {
  visibility: hidden;
}
th .link[aria-pressed="true"] {
  padding-inline: 6px;
  border-radius: 8px;
  background: var(--chosen);
  font-weight: 700;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  padding-left: 64px;
  font-size: 12px;
}
.histograms {
  display: grid;
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
  align-items: end;
  gap: 8px 12px;
  padding-right: 16px;
  overflow-wrap: anywhere;
}
.histogram {
  display: flex;
  height: 28px;
  border-bottom: 1px solid var(--line);
}
.histogram span {
  display: flex;
  flex: 1;
  align-items: end;
}
.histogram i {
  flex: 1;
  min-height: 2px;
}
.scale {
  position: relative;
  height: 16px;
}
.scale small {
  position: absolute;
  white-space: nowrap;
  transform: translateX(-50%);
}
.sides {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 18px;
}
.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 24px;
}
.verdict > div {
  flex: 1 1 300px;
}
.verdict > div > b {
  margin-right: 12px;
  font-size: 24px;
  text-transform: capitalize;
}
.verdict .term {
  font-size: 15px;
}
.verdict svg {
  fill: var(--text);
  font-size: 12px;
}
.verdict text {
  fill: var(--quiet);
}
.margin {
  fill: #8883;
}
.rule {
  stroke: #8888;
}
.whisker {
  fill: none;
  stroke: var(--text);
  stroke-width: 2;
}
.user-code {
  font-weight: 700;
}
.card:has(.roomy) {
  flex-basis: 520px;
}
.ramp {
  display: inline-block;
  width: 110px;
  height: 10px;
  border-radius: 2px;
}
.ranks td.picture {
  width: 40%;
  min-width: 140px;
}
.ops table {
  table-layout: fixed;
}
.ops .figure {
  width: 100px;
}
.ops .picture {
  width: 130px;
}
.ops .text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.run .stamp {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.picker label > span,
.run-name {
  min-width: 0;
}
.state {
  color: var(--quiet);
}
.run-name .state.failed,
.run-name .state.stuck,
.run-name .state.lost,
.state-line.failed,
.state-line.stuck,
.state-line.lost {
  color: var(--bad);
  font-weight: 500;
}
.run-name .state.running,
.state-line.running {
  color: var(--good);
}
.goodput {
  color: var(--text);
}
.ledger-bar {
  display: flex;
  height: 28px;
  overflow: hidden;
  border-radius: 3px;
}
.ledger-bar > span + span {
  box-shadow: inset 1px 0 var(--surface);
}
.ledger {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  margin: 8px 0 0;
  padding: 0;
  list-style: none;
  overflow-wrap: anywhere;
}
.ledger i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 5px;
  border-radius: 2px;
}
`;function lh(){let e=document.createElement("style");e.textContent=Ya+Qu+tp+op+np+Ju+Xu+ep,document.head.append(e),document.documentElement.lang="en",document.title||="Step time",ja(r(Zu,{}),document.body.appendChild(document.createElement("div")))}de&&lh();export{lh as render};
/*! Bundled libraries:

preact

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

uplot

The MIT License (MIT)

Copyright (c) 2022 Leon Sorokin

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
